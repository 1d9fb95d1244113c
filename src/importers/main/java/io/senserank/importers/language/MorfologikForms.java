package io.senserank.importers.language;

import com.google.common.collect.Maps;
import io.senserank.text.language.Language;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import morfologik.stemming.Dictionary;
import morfologik.stemming.DictionaryLookup;
import morfologik.stemming.WordData;

/** Lists each form's lemmas, likeliest first, from LanguageTool's Morfologik dictionaries. */
final class MorfologikForms {
  private static final String FOLDER = "org/languagetool/resource/";
  private static final int MOST_LEMMAS = 4;

  private record Ranked(int rank, String lemma) {}

  private interface Row {
    void accept(String form, String lemma, String tag);
  }

  private final Map<String, List<Ranked>> forms = new HashMap<>();
  private final Map<Ranked, Ranked> shared = new HashMap<>();

  private MorfologikForms() {}

  /** Nouns lead, and a feminine noun is a lemma of its own: a girl is not a form of a boy. */
  static Map<String, List<String>> spanish(Path jar, Language spelling) throws IOException {
    MorfologikForms table = new MorfologikForms();
    read(
        jar.resolve(FOLDER + "es/es-ES.dict"),
        spelling,
        (form, lemma, tag) -> {
          if (tag.startsWith("NCF") && !lemma.endsWith("a") && form.matches(".*as?")) {
            table.add(form, 0, form.replaceFirst("s$", ""));
          }
          // Names are left to transliteration, and attached pronouns to a rule.
          if (!tag.startsWith("NP") && tag.indexOf(':') < 0) {
            boolean verb = tag.startsWith("V");
            table.add(
                form, verb ? 3 : tag.startsWith("N") ? 1 : 2, verb ? lemma + Language.VERB : lemma);
          }
        });
    return table.lemmas();
  }

  /** A bare noun leads; then come active verbs, short before long, and words with a pronoun. */
  static Map<String, List<String>> arabic(Path jar, Language spelling) throws IOException {
    MorfologikForms table = new MorfologikForms();
    read(
        jar.resolve(FOLDER + "ar/arabic.dict"),
        spelling,
        (form, lemma, tag) -> {
          int pronoun = tag.endsWith("H") ? 20 : 0;
          if (tag.startsWith("V")) {
            int mood = tag.contains("-fa") ? 10 : tag.contains("-pa") ? 15 : 45;
            int length = Math.abs(2 * lemma.length() - 7) + (lemma.length() == 3 ? 0 : 1);
            table.add(form, mood + pronoun + length, lemma + Language.VERB);
          } else {
            table.add(form, pronoun + Math.abs(form.length() - lemma.length()), lemma);
          }
        });
    return table.lemmas();
  }

  private static void read(Path file, Language spelling, Row row) throws IOException {
    Map<String, String> lemmas = new HashMap<>();
    String written = "";
    String form = "";
    for (WordData entry : new DictionaryLookup(Dictionary.read(file))) {
      if (!written.contentEquals(entry.getWord())) {
        written = entry.getWord().toString();
        form = spelling.fold(written);
      }
      if (entry.getStem() != null && entry.getTag() != null) {
        String lemma = lemmas.computeIfAbsent(entry.getStem().toString(), spelling::fold);
        row.accept(form, lemma, entry.getTag().toString());
      }
    }
  }

  private void add(String form, int rank, String lemma) {
    Ranked ranked = shared.computeIfAbsent(new Ranked(rank, lemma), first -> first);
    List<Ranked> known = forms.computeIfAbsent(form, unused -> new ArrayList<>(1));
    if (!known.contains(ranked)) {
      known.add(ranked);
    }
  }

  private Map<String, List<String>> lemmas() {
    Comparator<Ranked> order = Comparator.comparingInt(Ranked::rank).thenComparing(Ranked::lemma);
    return Maps.transformValues(
        forms,
        all ->
            all.stream().sorted(order).map(Ranked::lemma).distinct().limit(MOST_LEMMAS).toList());
  }
}
