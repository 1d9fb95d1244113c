package io.senserank.train.vectors;

import org.apache.lucene.util.VectorUtil;

/** The arithmetic on float vectors that {@link VectorUtil} lacks. */
final class Floats {
  private Floats() {}

  static void addScaled(float[] sum, float factor, float[] vector) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * vector[i];
    }
  }

  static void scale(float[] vector, float factor) {
    for (int i = 0; i < vector.length; i++) {
      vector[i] *= factor;
    }
  }

  static float length(float[] vector) {
    return (float) Math.sqrt(VectorUtil.dotProduct(vector, vector));
  }

  static float[] mean(float[][] vectors) {
    float[] mean = new float[vectors[0].length];
    for (float[] vector : vectors) {
      addScaled(mean, 1f / vectors.length, vector);
    }
    return mean;
  }

  static float[] difference(float[] from, float[] vector) {
    float[] difference = from.clone();
    addScaled(difference, -1, vector);
    return difference;
  }
}
