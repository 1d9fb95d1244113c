package io.senserank.multistage;

import io.senserank.multistage.feature.Feature;
import io.senserank.multistage.sentence.Overlap;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** Brings each feature from the range that it had in training to -1..1, as LIBSVM advises. */
public final class Scaling {
  private final float[] lows;
  private final float[] highs;
  private final float[] means;

  private Scaling(float[] lows, float[] highs, float[] means) {
    this.lows = lows;
    this.highs = highs;
    this.means = means;
  }

  /** The scaling for these pairs' features. */
  public static Scaling of(List<float[]> pairs) {
    int count = Feature.COUNT;
    Scaling scaling = new Scaling(new float[count], new float[count], new float[count]);
    for (int i = 0; i < count; i++) {
      DoubleSummaryStatistics values = new DoubleSummaryStatistics();
      for (float[] features : pairs) {
        values.accept(features[i]);
      }
      scaling.lows[i] = (float) values.getMin();
      scaling.highs[i] = (float) values.getMax();
      scaling.means[i] = (float) values.getAverage();
    }
    return scaling;
  }

  /** The scaled features. A value beyond the range counts as its end. */
  public float[] apply(float[] features) {
    float[] scaled = new float[features.length];
    for (int i = 0; i < scaled.length; i++) {
      float share = Overlap.ratio(features[i] - lows[i], highs[i] - lows[i]);
      scaled[i] = 2 * Math.max(0, Math.min(1, share)) - 1;
    }
    return scaled;
  }

  float[] means() {
    return means.clone();
  }

  void write(DataOutput out) throws IOException {
    Model.writeFloats(lows, out);
    Model.writeFloats(highs, out);
    Model.writeFloats(means, out);
  }

  static Scaling read(DataInput in) throws IOException {
    return new Scaling(Model.readFloats(in), Model.readFloats(in), Model.readFloats(in));
  }
}
