package io.senserank.similarity.post;

import io.senserank.text.word.Word;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.util.VectorUtil;

/** The direction of a sum of word vectors, in a byte for each dimension. Immutable. */
final class SummedVector {
  /** A sum that is much lighter than this, such as that of "Help", says little. */
  private static final float LIGHT = 1.2f;

  private final byte[] components;
  private final float inverseLength;

  SummedVector(float[] sum) {
    float largest = Float.MIN_NORMAL;
    for (float component : sum) {
      largest = Math.abs(component) > largest ? Math.abs(component) : largest;
    }
    components = new byte[sum.length];
    for (int i = 0; i < sum.length; i++) {
      components[i] = (byte) Math.round(sum[i] / largest * Byte.MAX_VALUE);
    }
    int squares = VectorUtil.dotProduct(components, components);
    inverseLength = squares == 0 ? 0 : (float) (1 / Math.sqrt(squares));
  }

  /** The sum over the title, or over the rest. A word counts by the root of its frequency. */
  static float[] sum(PostReading reading, boolean ofTitle, int dimensions) {
    Long2DoubleOpenHashMap frequencies = new Long2DoubleOpenHashMap();
    List<Word> distinct = new ArrayList<>();
    for (int token = 0; token < reading.tokens().size(); token++) {
      Word word = reading.tokens().word(token);
      float weight = reading.inTitle(token) == ofTitle ? reading.weight(token) : 0;
      if (word != null && weight > 0 && frequencies.addTo(word.identity(), weight) == 0) {
        distinct.add(word);
      }
    }
    float[] sum = new float[dimensions];
    for (Word word : distinct) {
      float frequency = (float) frequencies.get(word.identity());
      float scale = (frequency < 1 ? frequency : (float) Math.sqrt(frequency)) / Word.VECTOR_UNIT;
      short[] vector = word.vector();
      for (int i = 0; i < sum.length; i++) {
        sum[i] += scale * vector[i];
      }
    }
    return sum;
  }

  static float length(float[] sum) {
    return (float) Math.sqrt(VectorUtil.dotProduct(sum, sum));
  }

  /** Title and body have an equal say, unless one is very light. */
  static SummedVector ofBoth(float[] title, float titleShare, float[] body) {
    float ofTitle = titleShare / (float) Math.hypot(length(title), LIGHT);
    float ofBody = 1 / (float) Math.hypot(length(body), LIGHT);
    float[] both = new float[title.length];
    for (int i = 0; i < both.length; i++) {
      both[i] = ofTitle * title[i] + ofBody * body[i];
    }
    return new SummedVector(both);
  }

  float cosine(SummedVector other) {
    return VectorUtil.dotProduct(components, other.components)
        * (inverseLength * other.inverseLength);
  }
}
