package io.senserank.files;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A user's file as rows and columns, whatever its format.
 *
 * @param header the names of the columns, or none
 */
record Table(UserFile file, List<String> header, List<Row> rows, int width) {
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d*[.,]?\\d+([eE][-+]?\\d+)?");

  /**
   * Reads a file.
   *
   * @param mayBePlainLines whether a file of one text a line is a possible reading
   * @param isColumnName tells the names that mark a row as the header
   */
  static Table read(UserFile file, boolean mayBePlainLines, Predicate<String> isColumnName)
      throws IOException {
    String text = file.text();
    if (JsonLines.recognises(file, text)) {
      return JsonLines.read(file, text);
    }
    boolean csv = file.extension().equals("csv");
    Optional<Character> separator = Delimited.separator(text);
    if (separator.isPresent()) {
      List<Row> rows = Delimited.split(text, separator.get());
      Heading heading = Heading.of(rows, isColumnName);
      // Sentences hold commas too: punctuation separates only where something else says so.
      if (separator.get() == '\t'
          || csv
          || !heading.names().isEmpty()
          || !mayBePlainLines
          || hasIds(rows)) {
        return of(file, checkQuotes(file, text, rows), heading);
      }
    }
    List<Row> rows = csv ? Delimited.split(text, '\t') : Delimited.lines(text);
    return of(file, checkQuotes(file, text, rows), Heading.of(rows, isColumnName));
  }

  static boolean isNumber(String cell) {
    return NUMBER.matcher(cell).matches();
  }

  /** The columns whose names match. */
  List<Integer> named(Pattern names) {
    return columns(column -> !header.isEmpty() && names.matcher(header.get(column)).matches());
  }

  /** The columns that pass a test. */
  List<Integer> columns(Predicate<Integer> test) {
    return IntStream.range(0, width).boxed().filter(test).toList();
  }

  /** The column that the user chose by name, or by number from 1. */
  int column(String option, String choice) {
    List<Integer> byName = named(Pattern.compile(Pattern.quote(choice), Pattern.CASE_INSENSITIVE));
    List<Integer> found =
        byName.isEmpty() ? columns(column -> String.valueOf(column + 1).equals(choice)) : byName;
    if (found.size() != 1) {
      throw file.problem(
          option + " " + choice + " must be exactly one of " + describe(columns(column -> true)));
    }
    return found.get(0);
  }

  boolean hasWords(int column) {
    return rows.stream()
        .anyMatch(row -> row.cell(column).codePoints().anyMatch(Character::isLetter));
  }

  boolean hasSentences(int column) {
    return rows.stream().anyMatch(row -> StringUtils.containsWhitespace(row.cell(column)));
  }

  /** Names columns for a message. */
  String describe(List<Integer> columns) {
    return columns.stream().map(this::describe).collect(joining(", "));
  }

  private String describe(int column) {
    String sample = header.isEmpty() ? rows.get(0).cell(column) : header.get(column);
    return (column + 1) + " (\"" + StringUtils.abbreviate(sample, 30) + "\")";
  }

  /**
   * The parser lets an unclosed quote run to the end of the file, swallowing the rows on the way.
   */
  private static List<Row> checkQuotes(UserFile file, String text, List<Row> rows) {
    if (!rows.isEmpty()) {
      Row last = rows.get(rows.size() - 1);
      String cell = last.cell(last.cells().size() - 1);
      if (cell.contains("\n") && !text.stripTrailing().endsWith("\"")) {
        throw file.problem(last.line(), "a quote is opened and never closed");
      }
    }
    return rows;
  }

  private static Table of(UserFile file, List<Row> all, Heading heading) {
    List<Row> rows = NonDataRows.removed(all, heading);
    List<String> header = heading.names();
    int cells = header.isEmpty() ? Delimited.usualWidth(rows) : header.size();
    for (Row row : rows) {
      if (row.cells().size() < cells || usedWidth(row) > cells) {
        throw file.problem(
            row.line(), "expected " + cells + " columns but found " + row.cells().size());
      }
    }
    // Spreadsheets pad rows with empty columns.
    int width =
        Stream.concat(Stream.of(new Row(0, header)), rows.stream())
            .mapToInt(Table::usedWidth)
            .max()
            .orElse(0);
    return new Table(file, header, rows, width);
  }

  private static int usedWidth(Row row) {
    int width = row.cells().size();
    while (width > 0 && row.cell(width - 1).isEmpty()) {
      width--;
    }
    return width;
  }

  /** Whether the first column looks like ids: one word each, with a digit in it. */
  private static boolean hasIds(List<Row> rows) {
    return rows.size() > 1
        && rows.stream().allMatch(row -> row.cell(0).matches("[\\w-]*\\d[\\w-]*"));
  }

  static boolean allNumbers(List<Row> rows, int column) {
    return !rows.isEmpty() && rows.stream().allMatch(row -> isNumber(row.cell(column)));
  }
}
