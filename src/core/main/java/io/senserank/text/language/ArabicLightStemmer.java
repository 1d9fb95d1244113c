package io.senserank.text.language;

import java.util.List;
import java.util.regex.Pattern;

/**
 * The normalisation and the suffixes of Larkey, Ballesteros and Connell's "light10". Lucene has it
 * too, but from version 10 only together with its prefixes. Indexed terms depend on it.
 */
final class ArabicLightStemmer {
  private static final Pattern STRETCHING_AND_VOWELS = Pattern.compile("[\\u0640\\u064B-\\u0652]");
  private static final List<String> SUFFIXES =
      List.of("ها", "ان", "ات", "ون", "ين", "يه", "ية", "ه", "ة", "ي");
  private static final int SHORTEST_STEM = 2;

  private ArabicLightStemmer() {}

  static String normalise(String word) {
    return Spelling.replaceLetters(
        STRETCHING_AND_VOWELS.matcher(word).replaceAll(""), "آأإىة", "ااايه");
  }

  static String withoutSuffixes(String word) {
    String stem = word;
    for (String suffix : SUFFIXES) {
      if (stem.endsWith(suffix) && stem.length() >= suffix.length() + SHORTEST_STEM) {
        stem = stem.substring(0, stem.length() - suffix.length());
      }
    }
    return stem;
  }
}
