package io.senserank.importers.format;

import io.senserank.importers.archive.WordNetSynset;
import io.senserank.importers.draft.Draft;
import io.senserank.importers.draft.LanguageCodes;
import io.senserank.importers.draft.SenseOrder;
import io.senserank.importers.draft.SourceFile;
import io.senserank.importers.draft.SourceFile.BadLine;
import io.senserank.importers.draft.Tally;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads an Open Multilingual Wordnet tab file: {@code 02084071-n TAB spa:lemma TAB perro}. */
final class OmwImporter implements Importer {
  private static final Pattern ROW =
      Pattern.compile(
          "(\\d{8})-([nvasr])\\s+(?:([a-z]{2,3}):)?([a-z:_]+)(?:\\s+([^\t]*).*)?",
          Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

  private static final Set<String> LEMMA_TYPES = Set.of("lemma", "lemma:brokenplural");

  private interface RowAction {
    void accept(Matcher row, String language) throws IOException;
  }

  private final SourceFile source;
  private final @Nullable String ofFile;

  /** The header is {@code # NAME TAB LANGUAGE TAB ...}. */
  OmwImporter(SourceFile source, String firstLine) {
    this.source = source;
    String[] header = firstLine.split("\t", -1);
    String declared =
        SourceFile.isComment(firstLine) && header.length > 1 ? LanguageCodes.of(header[1]) : null;
    List<String> named = LanguageCodes.inName(source.name());
    ofFile = declared != null || named.isEmpty() ? declared : named.get(named.size() - 1);
  }

  static boolean isRow(String line) {
    return ROW.matcher(line).matches();
  }

  @Override
  public String format() {
    return "OMW wordnet";
  }

  @Override
  public Set<String> languages() throws IOException {
    Set<String> languages = new TreeSet<>();
    forEachLemma(new Tally(), (row, language) -> languages.add(language));
    return languages;
  }

  @Override
  public void addTo(Draft draft, Tally tally) throws IOException {
    forEachLemma(
        tally,
        (row, language) -> {
          String key =
              WordNetSynset.key(row.group(1), Character.toLowerCase(row.group(2).charAt(0)));
          int synset = draft.synsets().find(key);
          if (synset < 0) {
            tally.skip("rows whose synset is not in WordNet 3.0");
          } else {
            String lemma = row.group(5).replace('_', ' ');
            char partOfSpeech = key.charAt(key.length() - 1);
            draft.addSense(language, lemma, synset, SenseOrder.VOUCHED, partOfSpeech, tally);
          }
        });
  }

  private void forEachLemma(Tally tally, RowAction action) throws IOException {
    source.forEachRow(
        OmwImporter::isRow,
        "expected OFFSET-POS, a type such as 'lemma', and a value, with tabs between them",
        line -> {
          Matcher row = ROW.matcher(line);
          String type = row.matches() ? row.group(4).toLowerCase(Locale.ROOT) : "";
          if (!LEMMA_TYPES.contains(type) || row.group(5) == null) {
            tally.skip("definitions, examples and roots");
          } else {
            action.accept(row, languageOf(row));
          }
        });
  }

  private String languageOf(Matcher row) {
    String language = row.group(3) == null ? ofFile : LanguageCodes.of(row.group(3));
    if (language == null) {
      throw new BadLine(
          "the language is in neither the row ('spa:lemma'), the header nor the file's name");
    }
    // The Arabic data from Wiktionary was published under the code of Mapudungun.
    return language.equals("arn") && source.name().contains("arb") ? "ar" : language;
  }
}
