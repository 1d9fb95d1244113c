package io.senserank.importers.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.senserank.importers.draft.Draft;
import io.senserank.importers.draft.SourceFile;
import io.senserank.importers.draft.Tally;
import io.senserank.lexicon.Entry;
import io.senserank.lexicon.FormTable;
import io.senserank.lexicon.LexiconFormat;
import io.senserank.lexicon.Relation;
import io.senserank.text.language.Language;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * What Maven Central has for a language.
 *
 * @param missingWordnet what the user must add, and where to get it; empty if nothing
 */
public record LanguagePack(String code, Artifact artifact, String missingWordnet) {
  private static final String OMW = "from https://github.com/omwn/omw-data, folder wns";

  private static final int EVERYDAY_WEIGHT = 4 * Entry.Tie.ONCE;

  public static final List<LanguagePack> ALL =
      List.of(
          new LanguagePack(
              "es",
              new Artifact(
                  "org.softcatala:spanish-pos-dict:2.5",
                  "f5cf2f9939c0fd17dd0cad75a8fd05893c7a0c035bbf159b5dc8f81740271b9a"),
              "mcr/wn-data-spa.tab and wikt/wn-wikt-spa.tab " + OMW),
          new LanguagePack(
              "ar",
              new Artifact(
                  "org.languagetool:language-ar:6.8",
                  "c17b901363fd4cdff9eaa5bb8d33975a56a81c6b8c844ffbd1ef8dd5cea368f8"),
              "arb/wn-data-arb.tab and wikt/wn-wikt-arb.tab " + OMW),
          new LanguagePack(
              "tr",
              new Artifact(
                  "io.github.starlangsoftware:WordNet:1.0.65",
                  "b422904851612e8ed9b787d05b0ddd4f4f1d6c8b9d75d5e71de883fc64d298c6"),
              ""));

  /** What a user must add for any language; empty if nothing. */
  public static String missingWordnet(String code) {
    return ALL.stream()
        .filter(pack -> pack.code.equals(code))
        .map(LanguagePack::missingWordnet)
        .findFirst()
        .orElse("its tab file " + OMW + ", or its WN-LMF file");
  }

  /** Compiles the morphology into the draft, and adds whatever else the jar holds. */
  public void addTo(Draft draft, Path jar, Tally tally) throws IOException {
    Language spelling = draft.language(code);
    try (FileSystem files = FileSystems.newFileSystem(jar)) {
      Path root = files.getPath("/");
      Map<String, ? extends Collection<String>> forms =
          switch (code) {
            case "es" -> MorfologikForms.spanish(root, spelling);
            case "ar" -> MorfologikForms.arabic(root, spelling);
            default -> TurkishStems.read(root, spelling);
          };
      FormTable.write(forms, draft.newFile(LexiconFormat.formsFile(code)));
      forms.keySet().forEach(form -> tally.add("forms or stems"));
      if (code.equals("tr")) {
        new KeNet(draft, tally).read(root);
      }
    }
    addEverydayWords(draft, tally);
  }

  /** Adds the translations that were fitted on parallel sentences: lemma, English, weight. */
  public void addFittedTranslations(Draft draft, Tally tally) throws IOException {
    for (String[] fields : rows(code + ".translations")) {
      for (int i = 1; i < fields.length; i += 2) {
        int weight = Integer.parseInt(fields[i + 1]);
        draft.addTie(code, fields[0], new Entry.Tie(Relation.TRANSLATION, fields[i], weight));
        tally.add("fitted translations");
      }
    }
  }

  private void addEverydayWords(Draft draft, Tally tally) throws IOException {
    List<String[]> rows = rows("everyday.tsv");
    int column = List.of(rows.get(0)).indexOf(code);
    for (String[] row : rows.subList(1, rows.size())) {
      for (String word : StringUtils.split(row[column], ',')) {
        String lemma = draft.language(code).lemmas(draft.spelling(code, word)).get(0);
        draft.addTie(code, lemma, new Entry.Tie(Relation.TRANSLATION, row[0], EVERYDAY_WEIGHT));
        tally.add("everyday words");
      }
    }
  }

  private static List<String[]> rows(String resource) throws IOException {
    return IOUtils.resourceToString(
            "io/senserank/importers/" + resource, UTF_8, LanguagePack.class.getClassLoader())
        .lines()
        .filter(line -> !SourceFile.isComment(line))
        .map(line -> line.split("\t", -1))
        .toList();
  }
}
