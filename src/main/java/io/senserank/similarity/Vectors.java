package io.senserank.similarity;

import io.senserank.text.Passage;
import io.senserank.text.Word;

/**
 * Arithmetic on word vectors, in the shapes of loop that Java 17 turns into vector instructions.
 * Not thread-safe.
 */
public final class Vectors {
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

  /** Makes {@code sum} the sum of the vectors of a passage's tokens. */
  static void sum(Passage passage, short[] sum) {
    System.arraycopy(passage.word(0).vector(), 0, sum, 0, sum.length);
    for (int token = 1; token < passage.size(); token++) {
      add(passage.word(token).vector(), sum);
    }
  }

  private static void add(short[] vector, short[] sum) {
    for (int i = 0; i < vector.length; i++) {
      sum[i] = (short) (sum[i] + vector[i]);
    }
  }
}
