package io.senserank.similarity.measure;

import io.senserank.similarity.evidence.Feature;
import java.util.Arrays;
import java.util.function.Consumer;

/** A learned combination of the features: a linear term plus one layer of rectified units. */
public final class Network {
  private final float[] typical;

  /** Row 0 is the linear term, the others are the units; the last column is the bias. */
  private final float[][] weights;

  private final float[] output;

  /** How many of the features it reads: the residue's come last, and only where it weighs them. */
  private final int width;

  /** Takes over the arrays; {@code output} has a weight for each row of {@code weights}. */
  public Network(float[] typical, float[][] weights, float[] output) {
    this.typical = typical;
    this.weights = weights;
    this.output = output;
    boolean weighsResidue =
        Arrays.stream(weights)
            .anyMatch(row -> Feature.OF_RESIDUE.stream().anyMatch(f -> f.in(row) != 0));
    width = Feature.COUNT - (weighsResidue ? 0 : Feature.OF_RESIDUE.size());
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

  /** Whether any of {@link Feature#OF_RESIDUE} has a weight. */
  public boolean weighsResidue() {
    return width == Feature.COUNT;
  }

  /** A network whose logit also has this weight for the feature. */
  public Network plus(Feature feature, float weight) {
    return withLinearTerm(row -> feature.set(row, feature.in(row) + weight / output[0]));
  }

  /** A network whose logit is greater by a constant. */
  public Network plus(float constant) {
    return withLinearTerm(row -> row[Feature.COUNT] += constant / output[0]);
  }

  /** A network whose logit is this one's times a factor. */
  public Network times(float factor) {
    float[] scaled = output.clone();
    for (int row = 0; row < scaled.length; row++) {
      scaled[row] *= factor;
    }
    return new Network(typical, weights, scaled);
  }

  private Network withLinearTerm(Consumer<float[]> change) {
    float[][] rows = weights.clone();
    rows[0] = weights[0].clone();
    change.accept(rows[0]);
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

  private float input(float[] row, float[] features) {
    return row[features.length] + dot(row, features, width);
  }

  /** The sum of the first {@code width} features, each times its weight in the row. */
  public static float dot(float[] row, float[] features, int width) {
    // Four sums, since the processor can work on them at once.
    float a = 0;
    float b = 0;
    float c = 0;
    float d = 0;
    int i = 0;
    for (; i + 3 < width; i += 4) {
      a += row[i] * features[i];
      b += row[i + 1] * features[i + 1];
      c += row[i + 2] * features[i + 2];
      d += row[i + 3] * features[i + 3];
    }
    for (; i < width; i++) {
      a += row[i] * features[i];
    }
    return a + b + c + d;
  }
}
