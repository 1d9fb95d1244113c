package io.senserank.similarity.post;

import java.util.Arrays;
import java.util.stream.DoubleStream;

/**
 * How like the query its other candidates are, by the mean of the two cosines. A hit that stands
 * out from them is likelier to be a duplicate than one among many near misses.
 *
 * @param known how much this rests on, from 0 toward 1
 * @param runnerUp the likeness of the second candidate
 * @param mean that of the dozen after the third
 */
record Background(float known, float runnerUp, float mean) {
  static final Background UNKNOWN = new Background(0, 0, 0);

  private static final int SKIPPED = 2;
  private static final int COUNTED = 12;

  /** What the two are in the usual search, and so what a pair without a collection assumes. */
  private static final float USUAL_RUNNER_UP = 0.56f;

  private static final float USUAL_MEAN = 0.48f;

  /** Near misses count against a hit only this far, since they may be the same question again. */
  private static final float MOST_ABOVE_USUAL = 0.16f;

  /** Nor is a related post a duplicate because the collection has nothing else on the subject. */
  private static final float MOST_BELOW_USUAL = 0.1f;

  /** Takes the likeness of each candidate after the first, best first. */
  static Background of(DoubleStream others, float trust) {
    double[] likenesses = others.limit(SKIPPED + COUNTED).toArray();
    if (likenesses.length <= SKIPPED) {
      return UNKNOWN;
    }
    int counted = likenesses.length - SKIPPED;
    double sum = Arrays.stream(likenesses, SKIPPED, likenesses.length).sum();
    return new Background(
        trust * counted / COUNTED, (float) likenesses[0], (float) (sum / counted));
  }

  void describe(float[] features) {
    PostFeature.CONTEXT.set(features, known);
    PostFeature.RUNNER_UP.set(features, known * bounded(runnerUp - USUAL_RUNNER_UP));
    PostFeature.BACKGROUND.set(features, known * bounded(mean - USUAL_MEAN));
  }

  private static float bounded(float aboveUsual) {
    return Math.max(-MOST_BELOW_USUAL, Math.min(MOST_ABOVE_USUAL, aboveUsual));
  }
}
