package io.senserank.text;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;

/**
 * The spelling and morphology of a language. Without an override, a word is its own lemma.
 * Thread-safe. {@link #fold} and {@link #term} make indexed terms, so their results never change.
 */
interface Language {
  /** The spelling under which a word or phrase is compared and looked up. */
  default String fold(String surface) {
    return Normalizer.normalize(surface, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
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
}
