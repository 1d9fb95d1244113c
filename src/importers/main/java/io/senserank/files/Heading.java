package io.senserank.files;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * What stands above a table's data: titles, and perhaps a header with a rule under it.
 *
 * @param rows how many rows that is
 * @param names the names of the columns, or none
 */
record Heading(int rows, List<String> names) {
  private static final int MAX_NAME_LENGTH = 40;

  static Heading of(List<Row> rows, Predicate<String> isColumnName) {
    int width = Delimited.usualWidth(rows);
    long full = rows.stream().mapToLong(Row::filledCells).max().orElse(0);
    int lastGap = 0;
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      if (i > 0 && row.line() > rows.get(i - 1).line() + 1) {
        lastGap = i;
      }
      boolean mayBeTitle = row.filledCells() < Math.min(width, full);
      List<Row> below = rows.subList(i + 1, rows.size());
      long known = row.cells().stream().filter(isColumnName).count();
      boolean isHeader =
          looksLikeNames(row)
              ? known > 0 || (!mayBeTitle && standsOverNumbers(row, below))
              : known > 1;
      if (isHeader && row.cells().size() >= width) {
        return new Heading(!below.isEmpty() && isRule(below.get(0)) ? i + 2 : i + 1, row.cells());
      }
      if (!mayBeTitle) {
        break;
      }
    }
    // Without a header, only an empty row or a # tells a title from data with a cell missing.
    boolean titles = rows.stream().limit(lastGap).allMatch(row -> row.filledCells() == 1);
    long comments =
        rows.stream()
            .takeWhile(row -> row.cells().size() < width && row.cell(0).startsWith("#"))
            .count();
    return new Heading(Math.max(titles ? lastGap : 0, (int) comments), List.of());
  }

  private static boolean looksLikeNames(Row row) {
    return row.cells().stream()
        .allMatch(
            cell ->
                cell.length() <= MAX_NAME_LENGTH
                    && !Table.isNumber(cell)
                    && !cell.matches(".*[.?]"));
  }

  private static boolean isRule(Row row) {
    return row.cells().size() > 1 && row.cells().stream().allMatch(cell -> cell.matches("[-–—:]*"));
  }

  private static boolean standsOverNumbers(Row row, List<Row> below) {
    return row.cells().size() > 1
        && IntStream.range(0, row.cells().size())
            .anyMatch(column -> !row.cell(column).isEmpty() && Table.allNumbers(below, column));
  }
}
