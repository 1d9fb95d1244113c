package io.senserank.similarity;

import io.senserank.text.Kind;
import io.senserank.text.Passage;
import io.senserank.text.Word;

/**
 * The digits that only one passage has. "E23" and "E24", or "ext3" and "ext4", are spelled alike
 * and have close vectors, yet exclude each other as two numbers do. Reused for each candidate.
 */
final class Codes {
  private long words;
  private long digits;
  private boolean hasCode;

  void read(Passage passage, long unmatched) {
    words = digits = 0;
    hasCode = false;
    for (long rest = unmatched & passage.content(); rest != 0; rest &= rest - 1) {
      Word word = passage.word(Spans.first(rest));
      long own = digitsOf(word.lemma());
      digits += own;
      words |= own == 0 ? 0 : Long.lowestOneBit(rest);
      hasCode |= own != 0 && word.kind() != Kind.NUMBER;
    }
  }

  boolean differFrom(Codes other) {
    return words != 0 && other.words != 0 && (hasCode || other.hasCode) && digits != other.digits;
  }

  void explain(Codes inText, ExplanationBuilder explanation) {
    if (differFrom(inText)) {
      explanation.conflict(
          Reason.OTHER_NUMBER.label(), Long.lowestOneBit(words), Long.lowestOneBit(inText.words));
    }
  }

  /** A hash of a word's digits, which is 0 where it has none. */
  private static long digitsOf(String word) {
    long hash = 0;
    for (int i = 0; i < word.length(); i++) {
      char c = word.charAt(i);
      hash = c >= '0' && c <= '9' ? 31 * hash + c : hash;
    }
    return hash;
  }
}
