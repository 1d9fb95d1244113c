package io.senserank.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads texts, with their ids if any, from CSV, TSV, JSON Lines or plain lines. */
public final class TextFile {
  private static final int NO_COLUMN = -1;

  private TextFile() {}

  /** Reads a UTF-8 file whose columns need no choosing. */
  public static List<Entry> read(Path file) throws IOException {
    return read(new UserFile(file), null, null);
  }

  /**
   * Reads a file. A column is chosen by its name or its number from 1.
   *
   * @param textColumn the column of the texts, or null if only one can be
   * @param idColumn the column of the ids, or null for the obvious one or else line numbers
   */
  public static List<Entry> read(
      UserFile file, @Nullable String textColumn, @Nullable String idColumn) throws IOException {
    Table table =
        Table.read(
            file,
            /* mayBePlainLines= */ true,
            name ->
                ColumnNames.isKnown(name)
                    || name.equalsIgnoreCase(textColumn)
                    || name.equalsIgnoreCase(idColumn));
    if (table.rows().isEmpty()) {
      return List.of();
    }
    int text = textColumn == null ? textColumn(table) : table.column("--text-column", textColumn);
    int id = idColumn == null ? idColumn(table, text) : table.column("--id-column", idColumn);
    return entries(table, text, id);
  }

  private static List<Entry> entries(Table table, int textColumn, int idColumn) {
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
      entries.add(new Entry(id, row.cell(textColumn)));
    }
    return entries;
  }

  private static int textColumn(Table table) {
    List<Integer> candidates = table.named(ColumnNames.TEXT);
    if (candidates.isEmpty()) {
      candidates = table.columns(table::hasSentences);
    }
    if (candidates.isEmpty()) {
      List<Integer> ids = table.named(ColumnNames.ID);
      candidates = table.columns(c -> !ids.contains(c) && table.hasWords(c));
    }
    if (candidates.isEmpty()) {
      throw table
          .file()
          .problem("it has only ids and numbers; if those are the texts, choose a --text-column");
    }
    if (candidates.size() > 1) {
      throw table
          .file()
          .problem(
              "the text could be in column "
                  + table.describe(candidates)
                  + "; choose one with --text-column");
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
