package io.senserank.similarity.align;

import java.util.Arrays;

/** Sets of integers as arrays in rising order. */
public final class SortedInts {
  /** From this ratio of sizes, searching the larger set is quicker than walking it. */
  private static final int LOPSIDED = 8;

  private SortedInts() {}

  /** The size of the intersection. */
  public static int shared(int[] a, int[] b) {
    if (a.length > b.length) {
      return shared(b, a);
    }
    int shared = 0;
    if (b.length > LOPSIDED * a.length) {
      for (int value : a) {
        shared += ~Arrays.binarySearch(b, value) >>> 31;
      }
      return shared;
    }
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
