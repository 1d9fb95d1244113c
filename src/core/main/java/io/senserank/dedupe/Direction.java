package io.senserank.dedupe;

import static java.lang.Long.bitCount;

/**
 * A vector's direction in four bits a dimension, which keeps cosines to within about 0.01.
 *
 * <p>Each component is rounded to an odd number from -15 to 15, which is ±8 ±4 ±2 ±1. The signs of
 * each term fill a word for 64 dimensions, so a dot product is a few counts of differing bits.
 */
final class Direction {
  private static final int BITS = 4;
  private static final int TOP = (1 << BITS) - 1;

  private final long[] signs;
  private final int dimensions;
  private final float scale;

  Direction(int[] vector) {
    dimensions = vector.length;
    signs = new long[BITS * ((dimensions + Long.SIZE - 1) / Long.SIZE)];
    int largest = 0;
    long squares = 0;
    for (int component : vector) {
      largest = Math.max(largest, Math.abs(component));
      squares += (long) component * component;
    }
    double levelsPerUnit = (TOP + 1) / (2.0 * largest + 1);
    long alongVector = 0;
    for (int i = 0; i < dimensions; i++) {
      int level = (int) ((vector[i] + largest + 0.5) * levelsPerUnit);
      alongVector += (2L * level - TOP) * vector[i];
      for (int bit = 0; bit < BITS; bit++) {
        signs[i / Long.SIZE * BITS + bit] |= (long) ((level >> bit) & 1) << (i % Long.SIZE);
      }
    }
    // Dividing by the rounded vector's own length would shrink every cosine.
    scale = largest == 0 ? 0 : (float) (Math.sqrt((double) squares) / (double) alongVector);
  }

  /** Whether the vector was all zeros. */
  boolean isNone() {
    return scale == 0;
  }

  float cosine(Direction other) {
    long[] theirs = other.signs;
    int differing = 0;
    for (int at = 0; at < signs.length; at += BITS) {
      for (int bit = 0; bit < BITS; bit++) {
        long mine = signs[at + bit];
        int weighted =
            bitCount(mine ^ theirs[at])
                + 2 * bitCount(mine ^ theirs[at + 1])
                + 4 * bitCount(mine ^ theirs[at + 2])
                + 8 * bitCount(mine ^ theirs[at + 3]);
        differing += weighted << bit;
      }
    }
    return (TOP * TOP * dimensions - 2 * differing) * scale * other.scale;
  }
}
