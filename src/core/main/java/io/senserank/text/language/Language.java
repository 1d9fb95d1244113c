package io.senserank.text.language;

import io.senserank.lexicon.FormTable;
import io.senserank.lexicon.Lexicon;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;

/**
 * The spelling and morphology of a language. Without an override, a word is its own lemma.
 * Thread-safe. {@link #fold} and {@link #term} make indexed terms, so their results never change.
 */
public interface Language {
  /** The code of the language that every lexicon has, and through which all others compare. */
  String ENGLISH = "en";

  /** Ends a verb's lemma in a table of forms. */
  String VERB = "/v";

  /** The language with this code. English reads the lexicon, and three others their forms. */
  static Language of(String code, Lexicon lexicon, FormTable forms) {
    return switch (code) {
      case ENGLISH -> new English(lexicon);
      case "es" -> new Spanish(forms);
      case "ar" -> new Arabic(forms);
      case "tr" -> new Turkish(forms);
      default ->
          new Language() {
            @Override
            public List<String> guesses(String lemma) {
              return Endings.otherThan(lemma, code, lexicon);
            }
          };
    };
  }

  /** The spelling under which a word or phrase is compared and looked up. */
  default String fold(String surface) {
    String plain =
        Spelling.isAscii(surface) ? surface : Normalizer.normalize(surface, Normalizer.Form.NFKC);
    return plain.toLowerCase(Locale.ROOT);
  }

  /** The lemmas that a folded word may be a form of, likeliest first; at least one. */
  default List<String> lemmas(String form) {
    return List.of(form);
  }

  /** The term under which a folded word is indexed. It depends on nothing that a user imports. */
  default String term(String form) {
    return form;
  }

  /** The lemmas that this one negates by an affix, as "uninstall" does "install". */
  default List<String> opposites(String lemma) {
    return List.of();
  }

  /** Lemmas that this one may derive from, likeliest first, for when the lexicon lacks it. */
  default List<String> guesses(String lemma) {
    return List.of();
  }

  /** Whether the morphology knows a folded word, which then is probably no foreign name. */
  default boolean isNative(String form) {
    return false;
  }

  /** The spellings under which a folded word may stand in the lists of function words. */
  default List<String> listedAs(String form) {
    return lemmas(form).subList(0, 1);
  }

  /** Whether an affix negates a folded word. */
  default boolean isNegated(String form) {
    return false;
  }

  /** A folded number as English writes it; any other word unchanged. */
  default String englishDigits(String form) {
    return form;
  }

  /** A folded word in the letters that English would spell its sounds with. */
  default String romanise(String form) {
    return Spelling.ascii(form);
  }
}
