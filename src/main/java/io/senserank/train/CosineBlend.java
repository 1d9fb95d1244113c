package io.senserank.train;

import io.senserank.similarity.Feature;
import io.senserank.similarity.LearnedMeasure;
import io.senserank.similarity.Network;
import io.senserank.similarity.Omissions;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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
    Network network = measure.network();
    float[][] weights =
        Arrays.stream(network.weights()).map(float[]::clone).toArray(float[][]::new);
    float[] output = network.output().clone();
    Floats.scale(output, 1 - SHARE);
    float[] linear = weights[0];
    Floats.scale(linear, output[0]);
    output[0] = 1;
    linear[List.of(Feature.values()).indexOf(Feature.SUM_COSINE)] += SHARE * SLOPE;
    linear[Feature.COUNT] -= SHARE * SLOPE * EVEN_ODDS;
    Map<String, Float> omissions = new HashMap<>(measure.omissions().weights());
    omissions.replaceAll((lemma, weight) -> weight * (1 - SHARE));
    return new LearnedMeasure(
        new Network(network.typical(), weights, output), new Omissions(omissions));
  }
}
