package io.senserank.similarity;

import io.senserank.text.Passage;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.util.BytesRef;

/**
 * Scores stored texts against one query. Not thread-safe.
 *
 * <p>Each passage of one text takes its best score among the passages of the other, and those are
 * averaged by length. The better of the two directions counts, so a short text scores as the best
 * passage of a long one, and the result is symmetric.
 */
public final class TextScorer {
  /** The link tables of all the query's passages together remember about this many words. */
  private static final int REMEMBERED_WORDS = 16_384;

  private final Measure.Scorer[] scorers;
  private final int[] lengths;
  private final float[] bestOfQueryPassage;
  private final Passage passage;
  private int bestScorer;
  private int bestOffset;

  TextScorer(Comparison comparison, BytesRef query) {
    List<Passage> passages = Passage.allOf(query, comparison.ofQuery());
    scorers = new Measure.Scorer[passages.size()];
    lengths = passages.stream().mapToInt(Passage::size).toArray();
    bestOfQueryPassage = new float[scorers.length];
    passage = new Passage(comparison.ofText());
    for (int i = 0; i < scorers.length; i++) {
      scorers[i] = comparison.measure().against(passages.get(i), REMEMBERED_WORDS / scorers.length);
      if (comparison.partial() && i == scorers.length - 1) {
        scorers[i] = new PartialScorer(passages.get(i), scorers[i], comparison.ofText());
      }
    }
  }

  /** From 0 to 1; 0 where the query or the text has no word. */
  public float score(BytesRef text) {
    return score(text, () -> {});
  }

  /** The same; {@code checkpoint} runs before each pair of passages, and may throw to give up. */
  public float score(BytesRef text, Runnable checkpoint) {
    if (scorers.length == 0 || text.length == 0) {
      return 0;
    }
    Arrays.fill(bestOfQueryPassage, 0);
    float best = -1;
    double textSum = 0;
    int textLength = 0;
    for (int offset = text.offset, next; offset < text.offset + text.length; offset = next) {
      next = passage.read(text.bytes, offset);
      float bestOfPassage = 0;
      for (int i = 0; i < scorers.length; i++) {
        checkpoint.run();
        float score = scorers[i].score(passage);
        bestOfQueryPassage[i] = Math.max(bestOfQueryPassage[i], score);
        bestOfPassage = Math.max(bestOfPassage, score);
        if (score > best) {
          best = score;
          bestScorer = i;
          bestOffset = offset;
        }
      }
      textSum += (double) bestOfPassage * passage.size();
      textLength += passage.size();
    }
    double querySum = 0;
    int queryLength = 0;
    for (int i = 0; i < scorers.length; i++) {
      querySum += (double) bestOfQueryPassage[i] * lengths[i];
      queryLength += lengths[i];
    }
    return (float) Math.max(querySum / queryLength, textSum / textLength);
  }

  /** The evidence for {@link #score}, from the best pair of passages. */
  public Explanation explain(BytesRef text) {
    if (scorers.length == 0 || text.length == 0) {
      return Explanation.EMPTY;
    }
    float score = score(text);
    passage.read(text.bytes, bestOffset);
    return scorers[bestScorer].explain(passage).rescored(score, "other passages");
  }
}
