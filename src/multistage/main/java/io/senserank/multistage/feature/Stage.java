package io.senserank.multistage.feature;

import edu.stanford.nlp.util.StringUtils;
import io.senserank.lexicon.Relation;
import io.senserank.multistage.sentence.Term;
import io.senserank.similarity.align.Reason;
import io.senserank.similarity.align.Vectors;
import io.senserank.text.language.Kind;
import io.senserank.text.word.Word;
import org.jspecify.annotations.Nullable;

/** One of the resources by which section 3.1 aligns words. Symmetric. */
interface Stage {
  record Link(Reason reason, float strength) {}

  /** The link between two words or phrases, or null. */
  @Nullable Link link(Term a, Term b);

  /** Stage 1: the same spelling, the paraphrase table, and synonyms of several words. */
  static @Nullable Link paraphrases(Term a, Term b) {
    boolean phrase = a.isPhrase() || b.isPhrase();
    if (a.word().formHash() == b.word().formHash()) {
      return phrase ? null : new Link(Reason.SAME_LEMMA, 1);
    }
    if (phrase && a.word().senses().shared(b.word().senses()) > 0) {
      return new Link(Reason.SHARED_SENSE, 0.9f);
    }
    return a.isTied(b, Relation.PARAPHRASE) ? new Link(Reason.PARAPHRASE, 0.8f) : null;
  }

  /** Stage 2: the same lemma. */
  static @Nullable Link lemmas(Term a, Term b) {
    return a.word().lemmaHash() == b.word().lemmaHash() ? new Link(Reason.SAME_LEMMA, 1) : null;
  }

  /** Stage 3: derivations, nationalities, capitals, synonyms and misspellings. */
  static @Nullable Link wordLists(Term a, Term b) {
    Word x = a.word();
    Word y = b.word();
    if (a.place().isPeopleOf(b.place()) || b.place().isPeopleOf(a.place())) {
      return new Link(Reason.NATIONALITY, 0.9f);
    }
    if (x.termHash() == y.termHash() || a.isTied(b, Relation.DERIVATION)) {
      return new Link(Reason.DERIVATION, 0.9f);
    }
    float sense = x.senses().shared(y.senses());
    if (sense > 0) {
      return new Link(Reason.SHARED_SENSE, 0.6f + 0.3f * sense);
    }
    if (a.place().isCapitalOf(b.place()) || b.place().isCapitalOf(a.place())) {
      return new Link(Reason.CAPITAL, 0.7f);
    }
    return isMisspelling(x, y) ? new Link(Reason.SPELLING, 0.8f) : null;
  }

  /** Stage 4: vectors whose cosine passes the threshold. */
  static Stage vectors(Vectors vectors, float threshold) {
    return (a, b) -> {
      float cosine = a.closeness(b, vectors);
      return cosine > threshold ? new Link(Reason.VECTOR, cosine) : null;
    };
  }

  /** A Levenshtein distance of 1, but "cat" is no misspelling of "car", nor "2016" of "2015". */
  private static boolean isMisspelling(Word a, Word b) {
    return (a.kind() == Kind.UNKNOWN || b.kind() == Kind.UNKNOWN)
        && Math.abs(a.form().length() - b.form().length()) <= 1
        && Math.min(a.form().length(), b.form().length()) >= 4
        && (a.form() + b.form()).chars().noneMatch(Character::isDigit)
        && StringUtils.editDistance(a.form(), b.form()) <= 1;
  }
}
