package io.senserank.similarity.align;

import io.senserank.text.word.Passage;
import io.senserank.text.word.Word;

/** The sum of the vectors of some of a passage's tokens. Reused for each candidate. */
public final class VectorSum {
  private final Vectors vectors;
  private final short[] components;
  private float length;

  public VectorSum(Vectors vectors, int dimensions) {
    this.vectors = vectors;
    components = new short[dimensions];
  }

  public void read(Passage passage, long span) {
    Vectors.sum(passage, span, components);
    length = (float) Math.sqrt(vectors.dot(components, components));
  }

  /** Its length, on the scale of a word's weight. */
  public float weight() {
    return length / Word.VECTOR_UNIT;
  }

  /** Their cosine, with {@code slack} added to the product of their weights. */
  public float cosine(VectorSum other, float slack) {
    float lengths = slack * Word.VECTOR_UNIT * Word.VECTOR_UNIT + length * other.length;
    return vectors.dot(components, other.components) / lengths;
  }
}
