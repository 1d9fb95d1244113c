package io.senserank.text.language;

import io.senserank.lexicon.Lexicon;
import java.util.Comparator;
import java.util.List;

/** Stands in for the morphology of a language that has none: most languages inflect at the end. */
final class Endings {
  private static final int LONGEST = 4;
  private static final int LEMMA_ENDING = 2;
  private static final int SHORTEST_STEM = 4;
  private static final int MOST_LEMMAS = 50;

  private Endings() {}

  /** The lemmas that share the longest stem with a form, the shortest first. */
  static List<String> otherThan(String form, String language, Lexicon lexicon) {
    for (int end = form.length() - 1;
        end >= Math.max(SHORTEST_STEM, form.length() - LONGEST);
        end--) {
      int longest = end + LEMMA_ENDING;
      List<String> lemmas =
          lexicon.lemmasStartingWith(language, form.substring(0, end), MOST_LEMMAS).stream()
              .filter(lemma -> lemma.length() <= longest)
              .sorted(Comparator.comparingInt(String::length))
              .toList();
      if (!lemmas.isEmpty()) {
        return lemmas;
      }
    }
    return List.of();
  }
}
