package io.senserank.train.measure;

import io.senserank.similarity.evidence.Feature;
import io.senserank.similarity.measure.LearnedMeasure;
import io.senserank.similarity.measure.Network;
import io.senserank.similarity.measure.Omissions;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How a {@link LearnedMeasure} is laid out in one vector for the optimiser: the network's rows, for
 * features that are centred on their typical values, then its output weights, then the omissions.
 */
final class Parameters {
  static final int WIDTH = Feature.COUNT + 1;

  private static final float[] SPREADS = spreads();

  /** A lemma is in few examples; scaling its weight up lets the optimiser move it as fast. */
  static final float LEMMA_SCALE = 5;

  private final float[] typical;
  private final int rows;
  private final Map<String, Integer> lemmas = new HashMap<>();

  Parameters(float[] typical, int rows, List<String> lemmas) {
    this.typical = typical;
    this.rows = rows;
    lemmas.forEach(lemma -> this.lemmas.put(lemma, firstLemma() + this.lemmas.size()));
  }

  /**
   * Factors that bring each feature's spread near 1. Most vary by about a quarter. The rarest
   * conflicts vary far less, and weight decay would otherwise leave them no say.
   */
  private static float[] spreads() {
    float[] spreads = new float[Feature.COUNT];
    Arrays.fill(spreads, 4);
    Feature.REVERSAL.set(spreads, 16);
    Feature.OTHER_QUESTION.set(spreads, 16);
    Feature.OTHER_CODES.set(spreads, 16);
    return spreads;
  }

  int rows() {
    return rows;
  }

  int output(int row) {
    return rows * WIDTH + row;
  }

  int firstLemma() {
    return output(rows);
  }

  int size() {
    return firstLemma() + lemmas.size();
  }

  /** The places of those of an example's differing lemmas that have a weight. */
  int[] placesOf(Example example) {
    return example.differing().stream()
        .mapToInt(lemma -> lemmas.getOrDefault(lemma, -1))
        .filter(place -> place >= 0)
        .toArray();
  }

  /** An example's input to the rows, with a 1 for the bias. */
  float[] inputOf(Example example) {
    float[] input = new float[WIDTH];
    for (int i = 0; i < Feature.COUNT; i++) {
      input[i] = (example.features()[i] - typical[i]) * SPREADS[i];
    }
    input[Feature.COUNT] = 1;
    return input;
  }

  double[] of(LearnedMeasure measure) {
    double[] values = new double[size()];
    for (int row = 0; row < rows; row++) {
      float[] weights = measure.network().weights()[row];
      double bias = weights[Feature.COUNT];
      for (int i = 0; i < Feature.COUNT; i++) {
        values[row * WIDTH + i] = weights[i] / SPREADS[i];
        bias += (double) weights[i] * typical[i];
      }
      values[row * WIDTH + Feature.COUNT] = bias;
      values[output(row)] = measure.network().output()[row];
    }
    lemmas.forEach(
        (lemma, place) ->
            values[place] = measure.omissions().weights().getOrDefault(lemma, 0f) / LEMMA_SCALE);
    return values;
  }

  LearnedMeasure toMeasure(double[] values) {
    float[][] weights = new float[rows][WIDTH];
    float[] output = new float[rows];
    for (int row = 0; row < rows; row++) {
      double bias = values[row * WIDTH + Feature.COUNT];
      for (int i = 0; i < Feature.COUNT; i++) {
        weights[row][i] = rounded(values[row * WIDTH + i] * SPREADS[i]);
        bias -= (double) weights[row][i] * typical[i];
      }
      weights[row][Feature.COUNT] = rounded(bias);
      output[row] = rounded(values[output(row)]);
    }
    Map<String, Float> omissions = new HashMap<>();
    lemmas.forEach((lemma, place) -> omissions.put(lemma, rounded(values[place] * LEMMA_SCALE)));
    return new LearnedMeasure(new Network(typical, weights, output), new Omissions(omissions));
  }

  /** Keeps model files short. */
  private static float rounded(double weight) {
    return (float) (Math.rint(weight * 1e4) / 1e4) + 0f;
  }
}
