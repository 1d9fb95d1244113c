package io.senserank.train.vectors;

import io.senserank.similarity.evidence.Feature;
import io.senserank.similarity.measure.LearnedMeasure;
import io.senserank.similarity.measure.Network;

/**
 * Gives the cosine of the summed vectors half the say in a measure. Its weights were learned on
 * general vectors, and trust that cosine less than adapted ones deserve.
 */
final class CosineBlend {
  /** The most that cost nothing on the questions that {@code sense} was fitted on. */
  private static final float SHARE = 0.5f;

  /** The line that gives near neighbours' cosines the mean and spread of their logits. */
  private static final float SLOPE = 5;

  private static final float EVEN_ODDS = 0.65f;

  private CosineBlend() {}

  /** A measure whose logit is the mean of this one's and of the cosine's line. */
  static LearnedMeasure of(LearnedMeasure measure) {
    LearnedMeasure own = measure.times(1 - SHARE);
    Network blend =
        own.network().plus(Feature.SUM_COSINE, SHARE * SLOPE).plus(-SHARE * SLOPE * EVEN_ODDS);
    return new LearnedMeasure(blend, own.omissions());
  }
}
