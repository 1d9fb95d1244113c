package io.senserank.similarity.align;

import io.senserank.text.word.Passage;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Sets of a passage's tokens, as the bits of a {@code long}. */
public final class Spans {
  private Spans() {}

  public static int first(long span) {
    return Long.numberOfTrailingZeros(span);
  }

  public static int last(long span) {
    return Long.SIZE - 1 - Long.numberOfLeadingZeros(span);
  }

  /** False for a position outside any passage. */
  public static boolean has(long span, int token) {
    return token >= 0 && token < Long.SIZE && (span >>> token & 1) != 0;
  }

  /** Its tokens in order, for where speed does not matter. */
  public static IntStream tokens(long span) {
    return BitSet.valueOf(new long[] {span}).stream();
  }

  public static long after(int token) {
    return -2L << token;
  }

  /** The content words, or all tokens where there is none, as in "Who are you?". */
  public static long telling(Passage passage) {
    return passage.content() == 0 ? passage.all() : passage.content();
  }
}
