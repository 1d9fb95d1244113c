package io.senserank.similarity.align;

import io.senserank.text.word.Passage;
import io.senserank.text.word.Word;
import java.util.Arrays;

/**
 * Arithmetic on word vectors, in the shapes of loop that Java 17 turns into vector instructions.
 * Not thread-safe.
 */
public final class Vectors {
  /** Longer than any vector. */
  private static final short[] NOTHING = new short[Short.MAX_VALUE / 8];

  private final int[] pairProducts;

  /** For vectors of this many dimensions, an even number. */
  public Vectors(int dimensions) {
    pairProducts = new int[dimensions / 2];
  }

  /** The cosine of two words' vectors; 0 where one has none, as a phrase does not. */
  public float cosine(Word a, Word b) {
    float lengths = a.weight() * b.weight() * Word.VECTOR_UNIT * Word.VECTOR_UNIT;
    return lengths == 0 ? 0 : Math.min(1, dot(a.vector(), b.vector()) / lengths);
  }

  int dot(short[] a, short[] b) {
    int[] products = pairProducts;
    for (int i = 0; i < products.length; i++) {
      products[i] = a[2 * i] * b[2 * i] + a[2 * i + 1] * b[2 * i + 1];
    }
    int sum = 0;
    for (int product : products) {
      sum += product;
    }
    return sum;
  }

  /** Makes {@code sum} the sum of the vectors of the tokens in a span. */
  static void sum(Passage passage, long span, short[] sum) {
    Arrays.fill(sum, (short) 0);
    // Four at a time, since entering a vectorised loop costs more than running it.
    for (long first = span; first != 0; ) {
      long second = first & first - 1;
      long third = second & second - 1;
      long fourth = third & third - 1;
      add(
          vector(passage, first),
          vector(passage, second),
          vector(passage, third),
          vector(passage, fourth),
          sum);
      first = fourth & fourth - 1;
    }
  }

  private static short[] vector(Passage passage, long span) {
    return span == 0 ? NOTHING : passage.word(Spans.first(span)).vector();
  }

  private static void add(short[] a, short[] b, short[] c, short[] d, short[] sum) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] = (short) (sum[i] + a[i] + b[i] + c[i] + d[i]);
    }
  }
}
