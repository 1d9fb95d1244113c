package io.senserank.similarity;

import io.senserank.text.Passage;
import io.senserank.text.Word;

/** The sum of the vectors of some of a passage's tokens. Reused for each candidate. */
final class Sum {
  private final Vectors vectors;
  private final short[] components;
  private float length;

  Sum(Vectors vectors, int dimensions) {
    this.vectors = vectors;
    components = new short[dimensions];
  }

  void read(Passage passage, long span) {
    Vectors.sum(passage, span, components);
    length = (float) Math.sqrt(vectors.dot(components, components));
  }

  /** Its length, on the scale of a word's weight. */
  float weight() {
    return length / Word.VECTOR_UNIT;
  }

  /** Their cosine, with {@code slack} added to the product of their weights. */
  float cosine(Sum other, float slack) {
    float lengths = slack * Word.VECTOR_UNIT * Word.VECTOR_UNIT + length * other.length;
    return vectors.dot(components, other.components) / lengths;
  }
}
