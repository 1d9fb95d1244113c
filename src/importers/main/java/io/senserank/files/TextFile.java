package io.senserank.files;

import static io.senserank.files.Table.NO_COLUMN;

import com.google.common.collect.Maps;
import io.senserank.Post;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The posts of a file.
 *
 * @param hasIds false where line numbers stand in for ids
 */
public record TextFile(List<Entry> entries, boolean hasIds) {
  /** As the column or field of the bodies, says to read none. */
  public static final String NO_BODY = "none";

  /**
   * The columns that the user chose, each by its name or its number from 1. One that is null is
   * found by its name or its content.
   */
  public record Columns(@Nullable String text, @Nullable String body, @Nullable String id) {
    /** No choice at all. */
    public static final Columns AUTOMATIC = new Columns(null, null, null);

    private boolean includes(String name) {
      return Stream.of(text, body, id).anyMatch(name::equalsIgnoreCase);
    }
  }

  /** Reads a UTF-8 file whose columns need no choosing. */
  public static List<Entry> read(Path file) throws IOException {
    return read(new UserFile(file), Columns.AUTOMATIC);
  }

  /** Reads a file's posts. */
  public static List<Entry> read(UserFile file, Columns columns) throws IOException {
    return of(file, columns, List.of()).entries;
  }

  /** Reads a file's posts, each with its cells in those of {@code otherColumns} that exist. */
  public static TextFile of(UserFile file, Columns chosen, List<String> otherColumns)
      throws IOException {
    Table table =
        new TableReader(
                file,
                /* mayBePlainLines= */ true,
                name -> ColumnNames.isKnown(name) || chosen.includes(name))
            .readAll();
    if (table.rows().isEmpty()) {
      return new TextFile(List.of(), true);
    }
    boolean findsBody = chosen.body == null;
    int body =
        chosen.body == null || chosen.body.equalsIgnoreCase(NO_BODY)
            ? NO_COLUMN
            : table.column("--body-column", chosen.body);
    int text =
        chosen.text == null ? textColumn(table, body) : table.column("--text-column", chosen.text);
    if (text == body) {
      throw file.problem("--text-column and --body-column name the same column");
    }
    int id = chosen.id == null ? idColumn(table, text) : table.column("--id-column", chosen.id);
    Map<String, Integer> others = new HashMap<>();
    otherColumns.forEach(name -> table.named(name).forEach(c -> others.putIfAbsent(name, c)));
    return new TextFile(
        entries(table, id, text, findsBody ? bodyColumn(table, text) : body, others),
        id != NO_COLUMN);
  }

  private static List<Entry> entries(
      Table table, int idColumn, int textColumn, int bodyColumn, Map<String, Integer> others) {
    List<Entry> entries = new ArrayList<>();
    Map<String, Long> lines = new HashMap<>();
    for (Row row : table.rows()) {
      String id = idColumn == NO_COLUMN ? Long.toString(row.line()) : row.cell(idColumn);
      if (id.isEmpty()) {
        throw table.file().problem(row.line(), "the id is missing");
      }
      Long earlier = lines.put(id, row.line());
      if (earlier != null) {
        throw table.file().problem(row.line(), "the id " + id + " is also on line " + earlier);
      }
      Map<String, List<String>> fields =
          Maps.transformValues(others, column -> row.cell(column).lines().toList());
      entries.add(
          new Entry(id, new Post(row.cell(textColumn), row.cell(bodyColumn)), Map.copyOf(fields)));
    }
    return entries;
  }

  private static int textColumn(Table table, int chosenBody) {
    List<Integer> named = table.named(ColumnNames.TEXT);
    List<Integer> bodies = ColumnNames.bodiesAmong(named, table::name);
    List<Integer> ids = table.named(ColumnNames.ID);
    List<Integer> candidates =
        Stream.of(
                table.columns(column -> named.contains(column) && !bodies.contains(column)),
                table.columns(table::hasSentences),
                table.columns(column -> !ids.contains(column) && table.hasWords(column)))
            .map(columns -> columns.stream().filter(column -> column != chosenBody).toList())
            .filter(columns -> !columns.isEmpty())
            .findFirst()
            .orElseThrow(
                () ->
                    table
                        .file()
                        .problem(
                            "it has only ids and numbers; if those are the texts, choose a"
                                + " --text-column"));
    return only(table, candidates, "text", "--text-column, and any body with --body-column");
  }

  private static int bodyColumn(Table table, int textColumn) {
    if (ColumnNames.isBody(table.name(textColumn))) {
      return NO_COLUMN;
    }
    List<Integer> named = table.named(ColumnNames.TEXT);
    List<Integer> texts = table.columns(column -> column == textColumn || named.contains(column));
    List<Integer> bodies =
        ColumnNames.bodiesAmong(texts, table::name).stream().filter(c -> c != textColumn).toList();
    return bodies.isEmpty() ? NO_COLUMN : only(table, bodies, "body", "--body-column");
  }

  private static int only(Table table, List<Integer> candidates, String part, String option) {
    if (candidates.size() > 1) {
      String columns = table.describe(candidates);
      throw table
          .file()
          .problem(
              "the %s could be in column %s; choose one with %s".formatted(part, columns, option));
    }
    return candidates.get(0);
  }

  private static int idColumn(Table table, int textColumn) {
    List<Integer> named = table.named(ColumnNames.ID);
    if (!named.isEmpty()) {
      return named.get(0);
    }
    int guess = textColumn == 0 && table.width() == 2 && table.header().isEmpty() ? 1 : 0;
    boolean holdsIds =
        guess != textColumn
            && !table.hasSentences(guess)
            && table.rows().stream().map(row -> row.cell(guess)).distinct().count()
                == table.rows().size();
    return holdsIds ? guess : NO_COLUMN;
  }
}
