package io.senserank.files;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * A user's file as rows and columns, whatever its format.
 *
 * @param header the names of the columns, or none
 * @param rows its rows of data, or the first of them if it is read as a stream
 */
record Table(UserFile file, List<String> header, List<Row> rows, int width) {
  /** Stands for a column that the table lacks. Its cells are empty. */
  static final int NO_COLUMN = -1;

  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d*[.,]?\\d+([eE][-+]?\\d+)?");

  static boolean isNumber(String cell) {
    return NUMBER.matcher(cell).matches();
  }

  /** The columns whose names match. */
  List<Integer> named(Pattern names) {
    return columns(column -> names.matcher(name(column)).matches());
  }

  /** The columns of this name, in any letter case. */
  List<Integer> named(String name) {
    return columns(column -> !header.isEmpty() && name(column).equalsIgnoreCase(name));
  }

  String name(int column) {
    return header.isEmpty() ? "" : header.get(column);
  }

  /** The columns that pass a test. */
  List<Integer> columns(Predicate<Integer> test) {
    return IntStream.range(0, width).boxed().filter(test).toList();
  }

  /** The column that the user chose by name, or by number from 1. */
  int column(String option, String choice) {
    List<Integer> byName = named(choice);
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

  static boolean allNumbers(List<Row> rows, int column) {
    return !rows.isEmpty() && rows.stream().allMatch(row -> isNumber(row.cell(column)));
  }
}
