package io.senserank.similarity.evidence;

import io.senserank.similarity.align.Spans;
import io.senserank.similarity.align.VectorSum;
import io.senserank.similarity.align.Vectors;
import io.senserank.text.language.Kind;
import io.senserank.text.word.Passage;

/**
 * What one passage says that the other does not. Word by word, "get rid of" has no match in
 * "remove", but the sums of what is left on each side point the same way. And a clause of
 * background that one text adds matters less than a word that it changes. Reused for each
 * candidate.
 */
final class Residue {
  /** Keeps the cosine of two light residues near 0. */
  private static final float SMALL = 0.1f;

  /** A clause of which less than this share is aligned stands aside from the other passage. */
  private static final float ASIDE = 0.25f;

  private final VectorSum sum;
  private float aside;
  private int breaks;
  private int questionWords;

  Residue(Vectors vectors, int dimensions) {
    sum = new VectorSum(vectors, dimensions);
  }

  void read(Passage passage, Coverage coverage) {
    long ends = ((passage.afterPunctuation() & passage.all()) >>> 1) | (1L << (passage.size() - 1));
    long unaligned = 0;
    float weight = 0;
    float matched = 0;
    aside = 0;
    breaks = Long.bitCount(ends) - 1;
    questionWords = 0;
    for (int token = 0; token < passage.size(); token++) {
      unaligned |= coverage.aligned(token) == 0 ? 1L << token : 0;
      if (Spans.has(passage.content(), token)) {
        weight += passage.word(token).weight();
        matched += passage.word(token).weight() * coverage.aligned(token);
      } else if (passage.word(token).kind() == Kind.QUESTION) {
        questionWords++;
      }
      if (Spans.has(ends, token)) {
        aside += matched < ASIDE * weight ? weight - matched : 0;
        weight = matched = 0;
      }
    }
    sum.read(passage, unaligned);
  }

  static void describe(Residue a, Residue b, float[] features) {
    Feature.RESIDUE_COSINE.set(features, a.sum.cosine(b.sum, SMALL));
    Feature.RESIDUE_LESS.setDamped(features, a.sum.weight(), b.sum.weight());
    Feature.ASIDE_LESS.setDamped(features, a.aside, b.aside);
    Feature.CLAUSES_LESS.setDamped(features, a.breaks, b.breaks);
    Feature.QUESTIONS_LESS.setDamped(features, a.questionWords, b.questionWords);
  }
}
