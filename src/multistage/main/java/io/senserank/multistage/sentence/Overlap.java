package io.senserank.multistage.sentence;

/** Sections 3.1.1 and 3.2: compares two vectors of TF-IDF, in which 0 is an absent word. */
public final class Overlap {
  private Overlap() {}

  public static float jaccard(float[] a, float[] b) {
    int both = 0;
    int either = 0;
    for (int i = 0; i < a.length; i++) {
      both += a[i] > 0 && b[i] > 0 ? 1 : 0;
      either += a[i] > 0 || b[i] > 0 ? 1 : 0;
    }
    return ratio(both, either);
  }

  /** The aligned words' share of the TF-IDF of both texts. */
  public static float tfIdf(float[] a, float[] b) {
    double aligned = 0;
    double all = 0;
    for (int i = 0; i < a.length; i++) {
      aligned += a[i] > 0 && b[i] > 0 ? a[i] + b[i] : 0;
      all += a[i] + b[i];
    }
    return ratio(aligned, all);
  }

  public static float cosine(float[] a, float[] b) {
    return ratio(dot(a, b), Math.sqrt(dot(a, a) * dot(b, b)));
  }

  /** With 0/0 taken as 0. */
  public static float ratio(double part, double whole) {
    return whole == 0 ? 0 : (float) (part / whole);
  }

  private static double dot(float[] a, float[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += (double) a[i] * b[i];
    }
    return sum;
  }
}
