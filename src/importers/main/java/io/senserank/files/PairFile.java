package io.senserank.files;

import static io.senserank.files.Table.NO_COLUMN;

import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import io.senserank.Post;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.BooleanUtils;

/**
 * Reads pairs of texts, or of posts with title1, body1, title2 and body2.
 *
 * <p>The texts are the columns with names such as text1 and text2 or query and document, or else a
 * row's last two columns, leaving the label aside. The label is the column that the header calls
 * so, or a last column of numbers, or else the column before the texts.
 */
public final class PairFile {
  private static final int FIRST_ROWS = 5000;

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
    boolean hasMore = table.width() > 2 + bodyColumns(table);
    if (hasMore && labelColumn(table) == NO_COLUMN) {
      throw file.problem(
          "no column is called label; if every pair is a duplicate, add --unlabelled");
    }
    return read(table, hasMore);
  }

  /**
   * Gives the pairs, without labels, to {@code action} as it takes them. Only the first rows are
   * held in memory, and they decide how the file is laid out.
   */
  public static void stream(UserFile file, Consumer<Iterator<Pair>> action) throws IOException {
    try (InputStream in = file.open()) {
      TableReader reader = reader(file);
      Table table = reader.readFirst(in, FIRST_ROWS);
      action.accept(pairs(table, reader.laterRows(), /* labelled= */ false));
    }
  }

  private static Table table(UserFile file) throws IOException {
    return reader(file).readAll();
  }

  private static TableReader reader(UserFile file) {
    return new TableReader(file, /* mayBePlainLines= */ false, ColumnNames::marksPairs);
  }

  private static List<Pair> read(Table table, boolean labelled) {
    return Lists.newArrayList(pairs(table, Collections.emptyIterator(), labelled));
  }

  private static Iterator<Pair> pairs(Table table, Iterator<Row> laterRows, boolean labelled) {
    UserFile file = table.file();
    if (table.rows().isEmpty()) {
      return Collections.emptyIterator();
    }
    int label = labelColumn(table);
    List<Integer> texts = textColumns(table, label);
    if (!areTwoTexts(table, texts) || (labelled && label < 0)) {
      throw file.problem(
          table.rows().get(0).line(),
          "expected " + (labelled ? "a label and " : "") + "two texts, in columns of their own");
    }
    int firstBody = bodyColumn(table, ColumnNames.FIRST_TEXT);
    int secondBody = bodyColumn(table, ColumnNames.SECOND_TEXT);
    return Iterators.transform(
        Iterators.concat(table.rows().iterator(), laterRows),
        row ->
            new Pair(
                new Post(row.cell(texts.get(0)), row.cell(firstBody)),
                new Post(row.cell(texts.get(1)), row.cell(secondBody)),
                labelled ? OptionalDouble.of(label(file, row, label)) : OptionalDouble.empty(),
                row.line()));
  }

  /** Of one side of the pairs, such as body1 beside title1. */
  private static int bodyColumn(Table table, Pattern side) {
    List<Integer> columns = table.named(side);
    List<Integer> bodies =
        ColumnNames.bodiesAmong(columns, column -> table.name(column).replaceFirst("[ _-]?.$", ""));
    if (bodies.size() > 1 || columns.size() - bodies.size() > 1) {
      throw table
          .file()
          .problem("expected one title and one body among the columns " + table.describe(columns));
    }
    return bodies.isEmpty() ? NO_COLUMN : bodies.get(0);
  }

  private static long bodyColumns(Table table) {
    return Stream.of(ColumnNames.FIRST_TEXT, ColumnNames.SECOND_TEXT)
        .filter(side -> bodyColumn(table, side) != NO_COLUMN)
        .count();
  }

  private static List<Integer> textColumns(Table table, int label) {
    List<Integer> numbered = new ArrayList<>();
    for (Pattern side : List.of(ColumnNames.FIRST_TEXT, ColumnNames.SECOND_TEXT)) {
      int body = bodyColumn(table, side);
      table.named(side).stream().filter(column -> column != body).forEach(numbered::add);
    }
    if (numbered.size() == 2) {
      return numbered;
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
            || bodyColumns(table) > 0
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
    if (bodyColumns(table) > 0) {
      return NO_COLUMN;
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
