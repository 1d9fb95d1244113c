package io.senserank.similarity;

/** A learned combination of the features: a linear term plus one layer of rectified units. */
public final class Network {
  private final float[] typical;

  /** Row 0 is the linear term, the others are the units; the last column is the bias. */
  private final float[][] weights;

  private final float[] output;

  /** Takes over the arrays; {@code output} has a weight for each row of {@code weights}. */
  public Network(float[] typical, float[][] weights, float[] output) {
    this.typical = typical;
    this.weights = weights;
    this.output = output;
  }

  /** The features of a typical pair. Do not change the array. */
  public float[] typical() {
    return typical;
  }

  /** The linear term and then the units, each with its bias last. Do not change the arrays. */
  public float[][] weights() {
    return weights;
  }

  /** The weight of each row of {@link #weights} in the logit. Do not change the array. */
  public float[] output() {
    return output;
  }

  /** A network whose logit also has this weight for the feature. */
  public Network plus(Feature feature, float weight) {
    Network changed = withOwnLinearTerm();
    feature.set(changed.weights[0], feature.in(weights[0]) + weight / output[0]);
    return changed;
  }

  /** A network whose logit is greater by a constant. */
  public Network plus(float constant) {
    Network changed = withOwnLinearTerm();
    changed.weights[0][Feature.COUNT] += constant / output[0];
    return changed;
  }

  private Network withOwnLinearTerm() {
    float[][] rows = weights.clone();
    rows[0] = weights[0].clone();
    return new Network(typical, rows, output);
  }

  /** The log-odds of the score. */
  public float logit(float[] features) {
    float logit = 0;
    for (int row = 0; row < weights.length; row++) {
      logit += output[row] * activation(row, input(weights[row], features));
    }
    return logit;
  }

  /**
   * Each feature's part in how the logit differs from the typical one. A unit's change is shared
   * out in proportion to what each feature did to its input, so the parts sum to the difference.
   */
  double[] attribute(float[] features) {
    double[] parts = new double[Feature.COUNT];
    for (int row = 0; row < weights.length; row++) {
      float now = input(weights[row], features);
      float usually = input(weights[row], typical);
      double slope =
          now == usually ? 0 : (activation(row, now) - activation(row, usually)) / (now - usually);
      for (int i = 0; i < parts.length; i++) {
        parts[i] += output[row] * slope * weights[row][i] * (features[i] - typical[i]);
      }
    }
    return parts;
  }

  /** What a row makes of its input: row 0 passes it on, and the units cut off what is negative. */
  public static float activation(int row, float input) {
    return row == 0 ? input : (input + Math.abs(input)) / 2;
  }

  private static float input(float[] row, float[] features) {
    return row[features.length] + dot(row, features);
  }

  /** The sum of the features, each times its weight in the row. */
  public static float dot(float[] row, float[] features) {
    // Four sums, since the processor can work on them at once.
    float a = 0;
    float b = 0;
    float c = 0;
    float d = 0;
    int i = 0;
    for (; i + 3 < features.length; i += 4) {
      a += row[i] * features[i];
      b += row[i + 1] * features[i + 1];
      c += row[i + 2] * features[i + 2];
      d += row[i + 3] * features[i + 3];
    }
    for (; i < features.length; i++) {
      a += row[i] * features[i];
    }
    return a + b + c + d;
  }
}
