package io.senserank.similarity;

import io.senserank.text.Passage;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Sets of a passage's tokens, as the bits of a {@code long}. */
final class Spans {
  private Spans() {}

  static int first(long span) {
    return Long.numberOfTrailingZeros(span);
  }

  static int last(long span) {
    return Long.SIZE - 1 - Long.numberOfLeadingZeros(span);
  }

  /** False for a position outside any passage. */
  static boolean has(long span, int token) {
    return token >= 0 && token < Long.SIZE && (span >>> token & 1) != 0;
  }

  /** Its tokens in order, for where speed does not matter. */
  static IntStream tokens(long span) {
    return BitSet.valueOf(new long[] {span}).stream();
  }

  static long after(int token) {
    return -2L << token;
  }

  /** The content words, or all tokens where there is none, as in "Who are you?". */
  static long telling(Passage passage) {
    return passage.content() == 0 ? passage.all() : passage.content();
  }
}
