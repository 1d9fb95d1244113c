package io.senserank.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import org.apache.commons.lang3.BooleanUtils;

/**
 * Reads pairs of texts from CSV, TSV or JSON Lines.
 *
 * <p>The texts are the columns with names such as text1 and text2 or query and document, or else a
 * row's last two columns, leaving the label aside. The label is the column that the header calls
 * so, or a last column of numbers, or else the column before the texts.
 */
public final class PairFile {
  private static final int NO_COLUMN = -1;

  private PairFile() {}

  /** Reads pairs, ignoring any labels. */
  public static List<Pair> read(UserFile file) throws IOException {
    return read(table(file), /* labelled= */ false);
  }

  /** Reads a UTF-8 file in which every pair has a label. */
  public static List<Pair> readLabelled(Path file) throws IOException {
    return readLabelled(new UserFile(file));
  }

  /** Reads a file in which every pair has a label: a number, or yes or no. */
  public static List<Pair> readLabelled(UserFile file) throws IOException {
    return read(table(file), /* labelled= */ true);
  }

  /** Reads pairs of questions, with their labels if the file has a column for them. */
  public static List<Pair> readWithAnyLabels(UserFile file) throws IOException {
    Table table = table(file);
    if (table.width() > 2 && labelColumn(table) == NO_COLUMN) {
      throw file.problem(
          "no column is called label; if every pair is a duplicate, add --unlabelled");
    }
    return read(table, table.width() > 2);
  }

  private static Table table(UserFile file) throws IOException {
    return Table.read(file, /* mayBePlainLines= */ false, ColumnNames::marksPairs);
  }

  private static List<Pair> read(Table table, boolean labelled) {
    UserFile file = table.file();
    if (table.rows().isEmpty()) {
      return List.of();
    }
    int label = labelColumn(table);
    List<Integer> texts = textColumns(table, label);
    if (!areTwoTexts(table, texts) || (labelled && label < 0)) {
      throw file.problem(
          table.rows().get(0).line(),
          "expected " + (labelled ? "a label and " : "") + "two texts, in columns of their own");
    }
    List<Pair> pairs = new ArrayList<>();
    for (Row row : table.rows()) {
      pairs.add(
          new Pair(
              row.cell(texts.get(0)),
              row.cell(texts.get(1)),
              labelled ? OptionalDouble.of(label(file, row, label)) : OptionalDouble.empty(),
              row.line()));
    }
    return pairs;
  }

  private static List<Integer> textColumns(Table table, int label) {
    List<Integer> numbered = table.named(ColumnNames.PAIR_TEXT);
    if (numbered.size() == 2) {
      return numbered.stream()
          .sorted(Comparator.comparing(table.header()::get, String.CASE_INSENSITIVE_ORDER))
          .toList();
    }
    List<Integer> named = table.named(ColumnNames.EITHER_TEXT);
    if (named.size() == 2 && !named.contains(label)) {
      return named;
    }
    List<Integer> others = table.columns(column -> column != label);
    return others.subList(Math.max(0, others.size() - 2), others.size());
  }

  /** A column with no word in it that faces sentences holds ids or labels, or nothing. */
  private static boolean areTwoTexts(Table table, List<Integer> columns) {
    return columns.size() == 2
        && (table.rows().size() == 1
            || columns.stream().allMatch(table::hasWords)
            || columns.stream().noneMatch(table::hasSentences));
  }

  private static int labelColumn(Table table) {
    List<Integer> named = table.named(ColumnNames.LABEL);
    if (!named.isEmpty() && table.width() > 2) {
      return named.get(0);
    }
    int last = table.width() - 1;
    boolean labelIsLast =
        last >= 2
            && Table.allNumbers(table.rows(), last)
            && !Table.allNumbers(table.rows(), last - 2);
    if (labelIsLast) {
      return last;
    }
    List<Integer> texts = table.named(ColumnNames.EITHER_TEXT);
    return texts.size() == 2 && texts.contains(last - 2) ? NO_COLUMN : last - 2;
  }

  private static double label(UserFile file, Row row, int column) {
    String cell = row.cell(column);
    if (Table.isNumber(cell)) {
      return Double.parseDouble(cell.replace(',', '.'));
    }
    Boolean yes = BooleanUtils.toBooleanObject(cell);
    if (yes == null) {
      throw file.problem(row.line(), "the label \"" + cell + "\" is not a number, yes or no");
    }
    return yes ? 1 : 0;
  }
}
