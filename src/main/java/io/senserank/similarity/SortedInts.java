package io.senserank.similarity;

/** Sets of integers as arrays in rising order. */
final class SortedInts {
  private SortedInts() {}

  /** The size of the intersection. */
  static int shared(int[] a, int[] b) {
    int shared = 0;
    for (int i = 0, j = 0; i < a.length && j < b.length; ) {
      int x = a[i];
      int y = b[j];
      // No branch on the data, which the processor could not predict.
      shared += x == y ? 1 : 0;
      i += x <= y ? 1 : 0;
      j += y <= x ? 1 : 0;
    }
    return shared;
  }
}
