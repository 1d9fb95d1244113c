package io.senserank.text.word;

/**
 * The signs of a vector's first 256 components. The share of signs in which two vectors differ
 * estimates their angle, at a tenth of the cost of a cosine.
 */
public record Sketch(long first, long second, long third, long fourth) {
  /** The sketch of a vector. */
  public static Sketch of(float[] vector) {
    return new Sketch(signs(vector, 0), signs(vector, 64), signs(vector, 128), signs(vector, 192));
  }

  private static long signs(float[] vector, int from) {
    long signs = 0;
    for (int d = from; d < Math.min(vector.length, from + Long.SIZE); d++) {
      signs |= (long) (Float.floatToRawIntBits(vector[d]) >>> 31) << d;
    }
    return signs;
  }

  /** The number of differing signs: about 128 for a cosine of 0, 107 for 0.25 and 85 for 0.5. */
  public int distance(Sketch other) {
    return Long.bitCount(first ^ other.first)
        + Long.bitCount(second ^ other.second)
        + Long.bitCount(third ^ other.third)
        + Long.bitCount(fourth ^ other.fourth);
  }
}
