package io.senserank.multistage;

import io.senserank.multistage.feature.Feature;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * A support vector regression with a radial kernel, as LIBSVM fitted it. It predicts from dense
 * columns, several times faster than LIBSVM does from its sparse rows. Thread-safe.
 */
public final class Regression {
  /** The top of the scale that it predicts on, from 0. */
  public static final int EQUIVALENT = 5;

  private final Scaling scaling;
  private final float gamma;
  private final float bias;
  private final float[] weights;
  private final float[][] columns;

  /**
   * Takes the arrays as its own.
   *
   * @param weights one for each support vector
   * @param columns for each scaled feature, its value in each support vector
   */
  public Regression(Scaling scaling, float gamma, float bias, float[] weights, float[][] columns) {
    this.scaling = scaling;
    this.gamma = gamma;
    this.bias = bias;
    this.weights = weights;
    this.columns = columns;
  }

  /** The score of a pair with these features, from 0 to 1. */
  public float score(float[] features) {
    float[] scaled = scaling.apply(features);
    float[] distances = new float[weights.length];
    for (int feature = 0; feature < columns.length; feature++) {
      addSquares(columns[feature], scaled[feature], distances);
    }
    double sum = bias;
    for (int i = 0; i < weights.length; i++) {
      sum += weights[i] * Math.exp(-gamma * distances[i]);
    }
    return (float) Math.max(0, Math.min(1, sum / EQUIVALENT));
  }

  /** The mean features of the pairs that it was fitted on. */
  float[] typicalFeatures() {
    return scaling.means();
  }

  private static void addSquares(float[] column, float value, float[] sums) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += (column[i] - value) * (column[i] - value);
    }
  }

  void write(DataOutput out) throws IOException {
    scaling.write(out);
    out.writeFloat(gamma);
    out.writeFloat(bias);
    Model.writeFloats(weights, out);
    for (float[] column : columns) {
      Model.writeFloats(column, out);
    }
  }

  static Regression read(DataInput in) throws IOException {
    Scaling scaling = Scaling.read(in);
    float gamma = in.readFloat();
    float bias = in.readFloat();
    float[] weights = Model.readFloats(in);
    float[][] columns = new float[Feature.COUNT][];
    for (int feature = 0; feature < columns.length; feature++) {
      columns[feature] = Model.readFloats(in);
    }
    return new Regression(scaling, gamma, bias, weights, columns);
  }
}
