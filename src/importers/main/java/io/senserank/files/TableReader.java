package io.senserank.files;

import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds a file's format and its header, and reads its rows of data. For one use. */
final class TableReader {
  /** The format shows within so many characters. */
  private static final int START_CHARACTERS = 20_000;

  private static final Pattern TOTAL = ColumnNames.names("((grand|sub) ?)?totals?:?|sum:?");

  private final UserFile file;
  private final boolean mayBePlainLines;
  private final Predicate<String> isColumnName;
  private Iterator<Row> laterRows = Collections.emptyIterator();

  /**
   * Prepares to read.
   *
   * @param mayBePlainLines whether a file of one text a line is a possible reading
   * @param isColumnName tells the names that mark a row as the header
   */
  TableReader(UserFile file, boolean mayBePlainLines, Predicate<String> isColumnName) {
    this.file = file;
    this.mayBePlainLines = mayBePlainLines;
    this.isColumnName = isColumnName;
  }

  Table readAll() throws IOException {
    try (InputStream in = file.open()) {
      return readFirst(in, Integer.MAX_VALUE);
    }
  }

  /** The table with at most {@code count} rows, which decide its layout. */
  Table readFirst(InputStream in, int count) throws IOException {
    byte[] bytes = file.firstBytes(in);
    if (Workbook.recognises(bytes)) {
      return underHeading(Workbook.rows(file, in).iterator(), count);
    }
    Iterator<String> laterLines = file.lines(in);
    List<String> firstLines = take(laterLines, count);
    Iterator<String> lines = Iterators.concat(firstLines.iterator(), laterLines);
    String start = start(firstLines);
    Set<String> keys = new LinkedHashSet<>();
    if (StackExchangeDump.recognises(start)) {
      return withKeys(new StackExchangeDump(file, UserFile.joined(lines), keys), keys, count);
    }
    if (FileTypes.isMarkup(start)) {
      throw FileTypes.refusal(file, bytes);
    }
    if (JsonLines.recognises(file, start)) {
      return withKeys(new JsonLines(file, UserFile.joined(lines), keys), keys, count);
    }
    Optional<Delimited> columns =
        Delimited.detect(firstLines).filter(d -> separates(d, firstLines));
    if (columns.isEmpty() && file.extension().equals("csv")) {
      // One column, in which a comma is text and quotes may hold a line break.
      columns = Optional.of(Delimited.quoted('\t'));
    }
    return underHeading(
        columns.isPresent() ? columns.get().rows(lines) : Delimited.wholeLines(lines), count);
  }

  /** The rows after those that {@link #readFirst} gave. */
  Iterator<Row> laterRows() {
    return laterRows;
  }

  /** Sentences hold commas too: punctuation separates only where something else says so. */
  private boolean separates(Delimited columns, List<String> lines) {
    if (columns.separator() == '\t' || !mayBePlainLines || file.extension().equals("csv")) {
      return true;
    }
    List<Row> rows = columns.rows(lines);
    boolean startWithIds =
        rows.size() > 1 && rows.stream().allMatch(row -> row.cell(0).matches("[\\w-]*\\d[\\w-]*"));
    return startWithIds || !Heading.of(rows, isColumnName).names().isEmpty();
  }

  private Table withKeys(Iterator<Row> all, Set<String> keys, int count) {
    List<Row> rows = take(all, count);
    List<String> header = List.copyOf(keys);
    laterRows = Iterators.transform(all, row -> checkKeys(row, keys, header.size()));
    return new Table(file, header, rows, header.size());
  }

  private Row checkKeys(Row row, Set<String> keys, int known) {
    Optional<String> late = keys.stream().skip(known).filter(isColumnName).findFirst();
    if (late.isPresent()) {
      throw file.problem(
          row.line(), "the key " + late.get() + " is new here; give it in the first line too");
    }
    return row;
  }

  private Table underHeading(Iterator<Row> all, int count) {
    List<Row> top = take(all, count);
    Heading heading = Heading.of(top, isColumnName);
    List<Row> data = top.subList(heading.rows(), top.size());
    List<String> header = heading.names();
    int cells = header.isEmpty() ? Delimited.usualWidth(data) : header.size();
    laterRows =
        Iterators.transform(
            withoutTotals(Iterators.concat(data.iterator(), all)), row -> check(row, cells));
    List<Row> rows = take(laterRows, count);
    int width =
        Stream.concat(Stream.of(new Row(0, header)), rows.stream())
            .mapToInt(Row::usedWidth)
            .max()
            .orElse(0);
    return new Table(file, header, rows, width);
  }

  private Row check(Row row, int cells) {
    if (Delimited.hasOpenQuote(row)) {
      throw file.problem(row.line(), "a quote is opened and never closed");
    }
    if (row.cells().size() < cells || row.usedWidth() > cells) {
      throw file.problem(
          row.line(), "expected " + cells + " columns but found " + row.cells().size());
    }
    return row;
  }

  /** Leaves out the totals at the table's foot, by holding each back until data follows it. */
  private static Iterator<Row> withoutTotals(Iterator<Row> rows) {
    List<Row> held = new ArrayList<>();
    return Iterators.concat(
        Iterators.transform(
            rows,
            row -> {
              held.add(row);
              if (isTotal(row)) {
                return Collections.<Row>emptyIterator();
              }
              List<Row> data = List.copyOf(held);
              held.clear();
              return data.iterator();
            }));
  }

  /** The word stands first, so that a question "Total" with an id before it stays. */
  private static boolean isTotal(Row row) {
    List<String> filled = row.cells().stream().filter(cell -> !cell.isEmpty()).toList();
    return row.cells().size() > 1
        && TOTAL.matcher(filled.get(0)).matches()
        && filled.stream().skip(1).allMatch(Table::isNumber);
  }

  private static String start(List<String> lines) {
    StringBuilder start = new StringBuilder();
    for (int i = 0; i < lines.size() && start.length() < START_CHARACTERS; i++) {
      start.append(StringUtils.left(lines.get(i), START_CHARACTERS)).append('\n');
    }
    return start.toString();
  }

  private static <T> List<T> take(Iterator<T> all, int count) {
    return Lists.newArrayList(Iterators.limit(all, count));
  }
}
