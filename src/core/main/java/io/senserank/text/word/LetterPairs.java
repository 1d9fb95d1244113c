package io.senserank.text.word;

import java.util.stream.IntStream;

/**
 * The pairs of neighbouring letters in a word, with padding at both ends. A pair is scrambled
 * without loss, and its top six bits are its bucket. The set is a sorted array and a signature with
 * a bit for each bucket in use, so an intersection visits only the few buckets that both use.
 */
public final class LetterPairs {
  private static final int ODD = 0x9E3779B9;

  private final int[] pairs;
  private final long signature;

  LetterPairs(String word) {
    String padded = ' ' + word + ' ';
    pairs =
        IntStream.range(1, padded.length())
            .map(i -> (padded.charAt(i - 1) << 16 | padded.charAt(i)) * ODD)
            .sorted()
            .distinct()
            .toArray();
    long buckets = 0;
    for (int pair : pairs) {
      buckets |= 1L << bucket(pair);
    }
    signature = buckets;
  }

  /** The Dice coefficient of the two sets. */
  public float overlap(LetterPairs other) {
    return (signature & other.signature) == 0
        ? 0
        : 2f
            * shared(pairs, signature, other.pairs, other.signature)
            / (pairs.length + other.pairs.length);
  }

  private static int shared(int[] a, long ofA, int[] b, long ofB) {
    int shared = 0;
    for (long both = ofA & ofB; both != 0; both &= both - 1) {
      int bucket = Long.numberOfTrailingZeros(both);
      // Each earlier bucket holds a pair or more, so this bucket begins here or later.
      long earlier = (1L << bucket) - 1;
      for (int i = Long.bitCount(ofA & earlier); i < a.length && bucket(a[i]) <= bucket; i++) {
        for (int j = Long.bitCount(ofB & earlier); j < b.length && b[j] <= a[i]; j++) {
          shared += a[i] == b[j] && bucket(a[i]) == bucket ? 1 : 0;
        }
      }
    }
    return shared;
  }

  private static int bucket(int pair) {
    return (pair >> 26) + 32;
  }
}
