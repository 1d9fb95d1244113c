package io.senserank.files;

import java.util.List;
import java.util.regex.Pattern;

/** Finds the rows that spreadsheets and reports put around a table's data. */
final class NonDataRows {
  private static final Pattern TOTAL =
      Pattern.compile("((grand|sub) ?)?totals?:?|sum:?", Pattern.CASE_INSENSITIVE);

  private NonDataRows() {}

  /** The rows below the heading, without a rule of dashes at their head or totals at their foot. */
  static List<Row> removed(List<Row> all, Heading heading) {
    int from = heading.rows();
    int to = all.size();
    if (from < to && !heading.names().isEmpty() && isRule(all.get(from))) {
      from++;
    }
    while (to - from > 1 && isTotal(all.get(to - 1))) {
      to--;
    }
    return all.subList(from, to);
  }

  private static boolean isRule(Row row) {
    return row.cells().size() > 1 && row.cells().stream().allMatch(cell -> cell.matches("[-–—:]*"));
  }

  /** The word stands first, so that a question "Total" with an id before it stays. */
  private static boolean isTotal(Row row) {
    List<String> filled = row.cells().stream().filter(cell -> !cell.isEmpty()).toList();
    return row.cells().size() > 1
        && TOTAL.matcher(filled.get(0)).matches()
        && filled.stream().skip(1).allMatch(Table::isNumber);
  }
}
