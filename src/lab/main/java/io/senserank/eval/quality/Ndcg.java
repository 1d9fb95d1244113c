package io.senserank.eval.quality;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** nDCG@10 with binary gains. */
public final class Ndcg {
  private static final int CUTOFF = 10;

  private Ndcg() {}

  /** Takes whether the hit at a rank from 0 is relevant, and how many documents are. */
  public static double of(IntPredicate isRelevant, int relevant) {
    return gain(IntStream.range(0, CUTOFF).filter(isRelevant))
        / gain(IntStream.range(0, Math.min(CUTOFF, relevant)));
  }

  private static double gain(IntStream ranks) {
    return ranks.mapToDouble(rank -> 1 / Math.log(rank + 2.0)).sum();
  }
}
