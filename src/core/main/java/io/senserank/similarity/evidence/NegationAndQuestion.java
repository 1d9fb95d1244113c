package io.senserank.similarity.evidence;

import io.senserank.similarity.align.ExplanationBuilder;
import io.senserank.similarity.align.Spans;
import io.senserank.text.language.Kind;
import io.senserank.text.language.Trait;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Word;

/** Whether a passage negates, and what it asks for. Reused for each candidate. */
final class NegationAndQuestion {
  private long negations;
  private long questionWord;
  private String asks = "";

  void read(Passage passage) {
    negations = passage.negated();
    questionWord = 0;
    asks = "";
    long opensClause = passage.afterPunctuation() | 1;
    for (long rest = passage.all() & ~passage.content(); rest != 0; rest &= rest - 1) {
      int token = Spans.first(rest);
      Word word = passage.word(token);
      if (word.kind() == Kind.NEGATION && !endsAlternative(passage, token)) {
        negations |= 1L << token;
      }
      // Further into a clause, "when" and "which" are more often conjunctions.
      boolean leads = Spans.has(opensClause | opensClause << 1, token);
      if (word.kind() == Kind.QUESTION && questionWord == 0 && (leads || alwaysAsks(word))) {
        questionWord = 1L << token;
        asks = word.lemma();
      }
    }
  }

  /** "Is it safe or not?" and "Why or why not?" negate nothing. */
  private static boolean endsAlternative(Passage passage, int token) {
    int before =
        token > 1 && passage.word(token - 1).kind() == Kind.QUESTION ? token - 2 : token - 1;
    return before >= 0 && passage.word(before).lemma().equals("or");
  }

  private static boolean alwaysAsks(Word word) {
    return word.has(Trait.ASKS) || word.lemma().equals("how") || word.lemma().equals("why");
  }

  static void describe(
      NegationAndQuestion a, NegationAndQuestion b, int opposites, float[] features) {
    boolean negation = a.negatesUnlike(b);
    Feature.NEGATION.set(features, negation);
    // "not safe" and "unsafe" agree.
    Feature.REVERSED_POLARITY.set(features, negation != opposites > 0);
    Feature.SAME_QUESTION.set(features, a.questionWord != 0 && a.asks.equals(b.asks));
    Feature.OTHER_QUESTION.set(features, a.asksUnlike(b));
    Feature.ONE_QUESTION.set(features, (a.questionWord == 0) != (b.questionWord == 0));
    Feature.ONE_WHY.set(features, a.asks.equals("why") != b.asks.equals("why"));
    Feature.ONE_HOW.set(features, a.asks.equals("how") != b.asks.equals("how"));
  }

  static void explain(
      NegationAndQuestion query, NegationAndQuestion text, ExplanationBuilder explanation) {
    if (query.negatesUnlike(text)) {
      explanation.conflict(
          "negation", Long.lowestOneBit(query.negations), Long.lowestOneBit(text.negations));
    }
    if (query.asksUnlike(text)) {
      explanation.conflict("question word", query.questionWord, text.questionWord);
    }
  }

  private boolean negatesUnlike(NegationAndQuestion other) {
    return (negations == 0) != (other.negations == 0);
  }

  /** "What" can stand for any other question word: "what way", "what reason", "what time". */
  private boolean asksUnlike(NegationAndQuestion other) {
    return isSpecific() && other.isSpecific() && !asks.equals(other.asks);
  }

  private boolean isSpecific() {
    return questionWord != 0 && !asks.equals("what");
  }
}
