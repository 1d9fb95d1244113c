package io.senserank.importers.format;

import io.senserank.importers.draft.Draft;
import io.senserank.importers.draft.SourceFile;
import io.senserank.importers.draft.Tally;
import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Relation;
import java.io.IOException;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Reads PPDB's records, or lines of two paraphrases with a tab between them. */
final class ParaphraseImporter implements Importer {
  private static final String BAR = " ||| ";
  private static final Set<String> NOT_PARAPHRASES =
      Set.of("Exclusion", "Independent", "OtherRelated");

  private final SourceFile source;

  ParaphraseImporter(SourceFile source) {
    this.source = source;
  }

  @Override
  public String format() {
    return "paraphrases";
  }

  @Override
  public void addTo(Draft draft, Tally tally) throws IOException {
    String language = draft.languageOf(source);
    source.forEachRow(
        line -> line.contains("\t") || StringUtils.countMatches(line, BAR) >= 2,
        "expected a PPDB record, or two phrases with a tab between them",
        line -> {
          boolean record = line.contains(BAR);
          String[] fields =
              StringUtils.splitByWholeSeparatorPreserveAllTokens(line, record ? BAR : "\t");
          int first = record && fields.length > 2 ? 1 : 0;
          if (record && (fields[first].contains(",1]") || fields[first].contains(",2]"))) {
            tally.skip("syntactic rules");
          } else if (NOT_PARAPHRASES.contains(fields[fields.length - 1])) {
            tally.skip("pairs marked as exclusive, unrelated or merely related");
          } else {
            add(
                draft.spelling(language, fields[first]),
                draft.spelling(language, fields[first + 1]),
                language,
                draft,
                tally);
          }
        });
  }

  private static void add(String one, String other, String language, Draft draft, Tally tally)
      throws IOException {
    if (one.equals(other) || !hasLetter(one) || !hasLetter(other)) {
      tally.skip("pairs without two different words");
      return;
    }
    draft.addTie(language, one, new Entry.Tie(Relation.PARAPHRASE, other));
    draft.addTie(language, other, new Entry.Tie(Relation.PARAPHRASE, one));
    tally.add(language + " pairs");
  }

  private static boolean hasLetter(String phrase) {
    return phrase.codePoints().anyMatch(Character::isLetter);
  }
}
