package io.senserank.search;

import io.senserank.similarity.Measures;
import io.senserank.text.Passage;
import java.util.List;
import org.apache.lucene.util.VectorUtil;

/**
 * The direction of the summed word vectors of each passage of a text. Comparing two gists costs a
 * small part of a measure, and rules out most pairs that are not duplicates. Immutable.
 */
public final class Gist {
  /** Of the pairs in Quora's training file that score 0.5 or more, 99.5% are this close. */
  private static final float CLOSE = 0.58f;

  /** No component of a sum of many dimensions comes near half its length. */
  private static final int UNIT = 2 * Byte.MAX_VALUE;

  private final byte[][] directions;

  /** The gist of a text with these passages. */
  public Gist(List<Passage> passages) {
    directions = passages.stream().map(Gist::direction).toArray(byte[][]::new);
  }

  /** The {@link #closeness} below which a pair is not worth scoring against this threshold. */
  public static float leastCloseness(float threshold) {
    return CLOSE * Math.min(1, threshold / Measures.DUPLICATE_THRESHOLD);
  }

  /** The cosine of the two closest passages; 1 where one of them has no word with a vector. */
  public float closeness(Gist other) {
    int best = 0;
    for (byte[] mine : directions) {
      for (byte[] theirs : other.directions) {
        if (mine.length == 0 || theirs.length == 0) {
          return 1;
        }
        best = Math.max(best, VectorUtil.dotProduct(mine, theirs));
      }
    }
    return (float) best / (UNIT * UNIT);
  }

  private static byte[] direction(Passage passage) {
    float[] sum = new float[passage.word(0).vector().length];
    for (int token = 0; token < passage.size(); token++) {
      short[] vector = passage.word(token).vector();
      for (int i = 0; i < vector.length; i++) {
        sum[i] += vector[i];
      }
    }
    double length = Math.sqrt(VectorUtil.dotProduct(sum, sum));
    byte[] direction = new byte[length == 0 ? 0 : sum.length];
    for (int i = 0; i < direction.length; i++) {
      long component = Math.round(sum[i] * (UNIT / length));
      direction[i] = (byte) Math.max(-Byte.MAX_VALUE, Math.min(Byte.MAX_VALUE, component));
    }
    return direction;
  }
}
