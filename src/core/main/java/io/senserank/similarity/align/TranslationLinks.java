package io.senserank.similarity.align;

import io.senserank.text.language.Kind;
import io.senserank.text.word.Word;

/** Recognises one word in two languages, where equal spelling alone proves nothing. */
final class TranslationLinks {
  /** A less likely translation is only a paraphrase. */
  private static final float LIKELY = 0.25f;

  /** Ordinary words that are spelled alike but further apart than this are false friends. */
  private static final float RELATED = 0.3f;

  private TranslationLinks() {}

  /** Links the two and returns true, if they are the same word. */
  static boolean link(Word a, Word b, Vectors vectors, int unit, Linker.Sink sink) {
    if (!hasTranslations(a) || !hasTranslations(b)) {
      boolean same = a.lemmaHash() == b.lemmaHash() && hasTranslations(a) == hasTranslations(b);
      if (same) {
        sink.add(unit, a.kind() == Kind.NUMBER ? Reason.SAME_NUMBER : Reason.TRANSLATION, 1);
      }
      return same;
    }
    float agreement = a.translation().agreement(b.translation());
    if ((a.formHash() == b.formHash() || a.lemmaHash() == b.lemmaHash())
        && (a.kind() != Kind.COMMON || b.kind() != Kind.COMMON || vectors.cosine(a, b) > RELATED)) {
      sink.add(unit, Reason.SAME_LEMMA, 1);
    } else if (agreement >= LIKELY) {
      sink.add(unit, Reason.TRANSLATION, 0.9f + 0.1f * agreement);
    } else if (a.translation().soundsLike(b.translation())) {
      sink.add(unit, Reason.TRANSLITERATION, 0.9f);
    } else {
      return false;
    }
    return true;
  }

  /** The lemma of any other word is already its English meaning, or its digits. */
  private static boolean hasTranslations(Word word) {
    return word.isContent() && word.kind() != Kind.NUMBER;
  }
}
