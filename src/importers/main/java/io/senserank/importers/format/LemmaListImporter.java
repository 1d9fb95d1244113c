package io.senserank.importers.format;

import io.senserank.importers.draft.Draft;
import io.senserank.importers.draft.LanguageCodes;
import io.senserank.importers.draft.SourceFile;
import io.senserank.importers.draft.Tally;
import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Relation;
import java.io.IOException;
import java.util.List;

/** Reads lines of a lemma and one of its forms, in either order, with a tab between them. */
final class LemmaListImporter implements Importer {
  private final SourceFile source;
  private final int lemmaColumn;

  /** Lemmas repeat more than forms do; where neither does, the lemma is taken to come first. */
  LemmaListImporter(SourceFile source, List<String> opening) {
    this.source = source;
    lemmaColumn = distinct(opening, 1) < distinct(opening, 0) ? 1 : 0;
  }

  private static long distinct(List<String> lines, int column) {
    return lines.stream()
        .filter(LemmaListImporter::isRow)
        .map(line -> line.split("\t", -1)[column])
        .distinct()
        .count();
  }

  private static boolean isRow(String line) {
    return line.contains("\t");
  }

  @Override
  public String format() {
    return lemmaColumn == 0 ? "lemmas and their forms" : "forms and their lemmas";
  }

  @Override
  public void addTo(Draft draft, Tally tally) throws IOException {
    List<String> named = LanguageCodes.inName(source.name());
    if (named.isEmpty() || !named.contains(draft.languageOf(source))) {
      throw source
          .file()
          .problem(
              named.isEmpty()
                  ? "put the language in the file's name, as in lemmas-fr.txt"
                  : "the lexicon has no '" + named.get(0) + "': add a wordnet of that language");
    }
    String language = draft.languageOf(source);
    source.forEachRow(
        LemmaListImporter::isRow,
        "expected a lemma and a form, with a tab between them",
        line -> {
          String[] fields = line.split("\t", -1);
          String lemma = draft.spelling(language, fields[lemmaColumn]);
          String form = draft.spelling(language, fields[1 - lemmaColumn]);
          if (lemma.isEmpty() || form.isEmpty() || lemma.equals(form)) {
            tally.skip("rows without two different words");
          } else {
            draft.addTie(language, form, new Entry.Tie(Relation.BASE_FORM, lemma));
            tally.add(language + " forms");
          }
        });
  }
}
