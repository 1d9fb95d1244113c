package io.senserank.importers.draft;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives a language one code, whichever a file uses: two letters where ISO 639-1 has them. */
public final class LanguageCodes {
  /** Wordnets name the standard variety of a macrolanguage. */
  private static final Map<String, String> KNOWN =
      new HashMap<>(Map.of("arb", "ar", "cmn", "zh", "als", "sq", "zsm", "ms", "pes", "fa"));

  /** Parts of file names that are codes only by chance. */
  private static final Set<String> EVERYDAY = Set.of("my", "to", "or", "as", "an", "new", "run");

  static {
    for (String code : Locale.getISOLanguages()) {
      Locale locale = Locale.forLanguageTag(code);
      for (String name : List.of(code, locale.getISO3Language(), nameOf(code))) {
        KNOWN.put(name.toLowerCase(Locale.ROOT), locale.getLanguage());
      }
    }
  }

  private LanguageCodes() {}

  /** The code for a tag or name such as {@code spa}, {@code pt-BR} or {@code Turkish}, or null. */
  public static @Nullable String of(String tag) {
    String first = tag.strip().toLowerCase(Locale.ROOT).split("[-_]", 2)[0];
    return KNOWN.getOrDefault(first, first.matches("[a-z]{3}") ? first : null);
  }

  /** The languages that the parts of a file's name stand for, in order. */
  public static List<String> inName(String fileName) {
    return Arrays.stream(fileName.split("[^a-z0-9]+"))
        .filter(part -> KNOWN.containsKey(part) && !EVERYDAY.contains(part))
        .map(KNOWN::get)
        .toList();
  }

  public static String nameOf(String code) {
    return Locale.forLanguageTag(code).getDisplayLanguage(Locale.ENGLISH);
  }
}
