package io.senserank.cli.options;

/** Checks the numbers among the options. */
public final class Ranges {
  private Ranges() {}

  /** Returns the value, if it is from {@code least} to {@code most}. */
  public static <T extends Comparable<T>> T check(String option, T value, T least, T most) {
    if (value.compareTo(least) < 0 || value.compareTo(most) > 0) {
      throw new IllegalArgumentException(
          option + " must be from " + least + " to " + most + ", not " + value);
    }
    return value;
  }
}
