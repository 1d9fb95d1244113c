package io.senserank.files;

import static io.senserank.files.ColumnNames.names;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Reads pairs of ids: a duplicate, then its original. They are the file's only two columns, or have
 * names such as id and duplicate_of. A column "decision" may accept or reject each pair.
 */
public final class IdPairFile {
  private static final Pattern DUPLICATE = names("duplicate([ _-]?id)?|id1|" + ColumnNames.ID);
  private static final Pattern ORIGINAL =
      names("(duplicate[ _-]?of|original|related[ _-]?post)([ _-]?id)?|id2");
  private static final Pattern DECISION = names("decision");
  private static final Pattern ACCEPT = names("accept(ed)?|yes|y|true|1|duplicate");
  private static final Pattern REJECT = names("reject(ed)?|no|n|false|0|not[ _-]?duplicate");

  /** A formula, also after apostrophes, so that the one that is added can be taken off again. */
  private static final Pattern FORMULA = Pattern.compile("'*\\s*([=+@]|-(?!\\d+\\z))");

  /**
   * Two posts, by their ids.
   *
   * @param accepted false if a moderator said that the first is no duplicate of the second
   * @param line where the pair stands in its file
   */
  public record IdPair(String duplicate, String original, boolean accepted, long line) {}

  private IdPairFile() {}

  /** Every pair; they are all accepted unless the file has decisions. */
  public static List<IdPair> read(UserFile file) throws IOException {
    return pairs(table(file));
  }

  /** The accepted and the rejected pairs. Rows without a decision are left out. */
  public static List<IdPair> readDecisions(UserFile file) throws IOException {
    Table table = table(file);
    if (!table.rows().isEmpty() && table.named(DECISION).isEmpty()) {
      throw file.problem("no column is called decision; it must say accept or reject");
    }
    return pairs(table);
  }

  /** The text as a CSV cell: an apostrophe keeps a spreadsheet from running it as a formula. */
  public static String escapeFormula(String text) {
    return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
  }

  private static String unescapeFormula(String cell) {
    return cell.startsWith("'") && FORMULA.matcher(cell).lookingAt() ? cell.substring(1) : cell;
  }

  private static Table table(UserFile file) throws IOException {
    return new TableReader(
            file,
            /* mayBePlainLines= */ false,
            name -> ColumnNames.matchesAny(name, DUPLICATE, ORIGINAL, DECISION))
        .readAll();
  }

  private static List<IdPair> pairs(Table table) {
    List<IdPair> pairs = new ArrayList<>();
    if (table.rows().isEmpty()) {
      return pairs;
    }
    List<Integer> ids = idColumns(table);
    int decision = table.named(DECISION).stream().findFirst().orElse(Table.NO_COLUMN);
    for (Row row : table.rows()) {
      String duplicate = unescapeFormula(row.cell(ids.get(0)));
      String original = unescapeFormula(row.cell(ids.get(1)));
      boolean hasDecision = !row.cell(decision).isEmpty();
      // In the output of dedupe, a cluster's representative has a row with no original.
      if (!hasDecision && (decision != Table.NO_COLUMN || original.isEmpty())) {
        continue;
      }
      if (duplicate.isEmpty() || original.isEmpty()) {
        throw table.file().problem(row.line(), "an id is missing");
      }
      boolean accepted = !hasDecision || accepts(table.file(), row, decision);
      pairs.add(new IdPair(duplicate, original, accepted, row.line()));
    }
    return pairs;
  }

  private static List<Integer> idColumns(Table table) {
    List<Integer> duplicates = table.named(DUPLICATE);
    List<Integer> originals = table.named(ORIGINAL);
    if (duplicates.size() == 1 && originals.size() == 1) {
      return List.of(duplicates.get(0), originals.get(0));
    }
    if (table.width() != 2 || !table.named(DECISION).isEmpty()) {
      throw table.file().problem("expected two columns of ids, called id and duplicate_of");
    }
    return originals.equals(List.of(0)) ? List.of(1, 0) : List.of(0, 1);
  }

  private static boolean accepts(UserFile file, Row row, int column) {
    String decision = row.cell(column);
    if (!ColumnNames.matchesAny(decision, ACCEPT, REJECT)) {
      throw file.problem(row.line(), "the decision \"" + decision + "\" is not accept or reject");
    }
    return ACCEPT.matcher(decision).matches();
  }
}
