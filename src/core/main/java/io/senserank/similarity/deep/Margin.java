package io.senserank.similarity.deep;

import io.senserank.similarity.post.PostFeature;
import java.util.Arrays;
import java.util.Collection;

/** A hit that stands out is likelier to be a duplicate than one among many near misses. */
final class Margin {
  private static final int SKIPPED = 2;
  private static final int COUNTED = 12;

  /** The mean in the usual search, and so what a pair without a collection assumes. */
  private static final double USUAL = 0.5;

  private static final double MOST_BELOW_USUAL = 0.2;

  /** Near misses count against a hit only this far, since they may be the same question again. */
  private static final double MOST_ABOVE_USUAL = 0.25;

  /** With these log-odds of {@code duplicate} a candidate is the same question, and no miss. */
  private static final double SAME_QUESTION = 1;

  private Margin() {}

  /** The {@link DeepFeature#BACKGROUND} of these candidates; near 0 in a small collection. */
  static double background(Collection<DeepEvidence> candidates) {
    double[] cosines =
        candidates.stream()
            .filter(candidate -> candidate.value(DeepFeature.DUPLICATE) <= SAME_QUESTION)
            .mapToDouble(candidate -> -candidate.value(DeepFeature.COSINE))
            .sorted()
            .skip(SKIPPED)
            .limit(COUNTED)
            .map(negated -> -negated)
            .toArray();
    if (cosines.length == 0) {
      return 0;
    }
    double known = PostFeature.CONTEXT.in(candidates.iterator().next().aligned().features());
    double above = Arrays.stream(cosines).average().orElseThrow() - USUAL;
    return known
        * cosines.length
        / COUNTED
        * Math.max(-MOST_BELOW_USUAL, Math.min(MOST_ABOVE_USUAL, above));
  }
}
