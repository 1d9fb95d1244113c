package io.senserank.similarity.evidence;

import io.senserank.similarity.align.ExplanationBuilder;
import io.senserank.similarity.align.Reason;
import io.senserank.similarity.align.Spans;
import io.senserank.text.language.Kind;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Word;

/**
 * The digits that only one passage has. "E23" and "E24", or "ext3" and "ext4", are spelled alike
 * and have close vectors, yet exclude each other as two numbers do. Reused for each candidate.
 */
final class Codes {
  private final Passage query;
  private final long numberedInQuery;
  private long inQuery;
  private long inText;
  private boolean differ;

  Codes(Passage query) {
    this.query = query;
    numberedInQuery = numbered(query, query.content());
  }

  /** Takes the tokens of each passage that the other does not have. */
  void describe(long onlyInQuery, Passage text, long onlyInText, float[] features) {
    inQuery = numberedInQuery & onlyInQuery;
    inText = inQuery == 0 ? 0 : numbered(text, onlyInText & text.content());
    differ =
        inText != 0
            && (hasCode(query, inQuery) || hasCode(text, inText))
            && digitsOf(query, inQuery) != digitsOf(text, inText);
    Feature.OTHER_CODES.set(features, differ);
  }

  void explain(ExplanationBuilder explanation) {
    if (differ) {
      explanation.conflict(
          Reason.OTHER_NUMBER.label(), Long.lowestOneBit(inQuery), Long.lowestOneBit(inText));
    }
  }

  private static long numbered(Passage passage, long span) {
    long numbered = 0;
    for (long rest = span; rest != 0; rest &= rest - 1) {
      numbered |= digitsOf(passage.word(Spans.first(rest))) == 0 ? 0 : Long.lowestOneBit(rest);
    }
    return numbered;
  }

  /** Two plain numbers conflict in the alignment already. */
  private static boolean hasCode(Passage passage, long numbered) {
    return Spans.tokens(numbered).anyMatch(token -> passage.word(token).kind() != Kind.NUMBER);
  }

  private static long digitsOf(Passage passage, long span) {
    return Spans.tokens(span).mapToLong(token -> digitsOf(passage.word(token))).sum();
  }

  /** A hash of a word's digits, which is 0 where it has none. */
  private static long digitsOf(Word word) {
    String lemma = word.lemma();
    long hash = 0;
    for (int i = 0; i < lemma.length(); i++) {
      char c = lemma.charAt(i);
      hash = c >= '0' && c <= '9' ? 31 * hash + c : hash;
    }
    return hash;
  }
}
