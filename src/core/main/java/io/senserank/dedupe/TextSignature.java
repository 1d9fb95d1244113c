package io.senserank.dedupe;

import io.senserank.similarity.measure.Measures;
import io.senserank.text.word.Passage;
import java.util.List;

/**
 * The direction of the summed word vectors of each passage of a text. Comparing two gists costs a
 * small part of a measure, and rules out most pairs that are not duplicates. Immutable.
 */
public final class TextSignature {
  /** Of the pairs in Quora's training file that score 0.5 or more, 99.5% are this close. */
  private static final float CLOSE = 0.58f;

  private final Direction[] directions;

  /** The gist of a text with these passages. */
  public TextSignature(List<Passage> passages) {
    directions = passages.stream().map(TextSignature::direction).toArray(Direction[]::new);
  }

  /** The {@link #closeness} below which a pair is not worth scoring against this threshold. */
  public static float leastCloseness(float threshold) {
    return CLOSE * Math.min(1, threshold / Measures.DUPLICATE_THRESHOLD);
  }

  /** About the cosine of the two closest passages; 1 where one has no word with a vector. */
  public float closeness(TextSignature other) {
    float best = 0;
    for (Direction mine : directions) {
      for (Direction theirs : other.directions) {
        if (mine.isNone() || theirs.isNone()) {
          return 1;
        }
        best = Math.max(best, mine.cosine(theirs));
      }
    }
    return best;
  }

  private static Direction direction(Passage passage) {
    int[] sum = new int[passage.word(0).vector().length];
    for (int token = 0; token < passage.size(); token++) {
      short[] vector = passage.word(token).vector();
      for (int i = 0; i < vector.length; i++) {
        sum[i] += vector[i];
      }
    }
    return new Direction(sum);
  }
}
