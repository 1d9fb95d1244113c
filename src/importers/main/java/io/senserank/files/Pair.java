package io.senserank.files;

import java.util.OptionalDouble;

/**
 * Two texts to compare.
 *
 * @param first the first text
 * @param second the second text
 * @param label how alike they are known to be; yes and no are 1 and 0
 * @param line where the pair starts in its file
 */
public record Pair(String first, String second, OptionalDouble label, long line) {
  /** The same texts with another label. */
  public Pair withLabel(double other) {
    return new Pair(first, second, OptionalDouble.of(other), line);
  }
}
