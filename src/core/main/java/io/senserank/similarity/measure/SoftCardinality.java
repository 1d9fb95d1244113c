package io.senserank.similarity.measure;

import io.senserank.similarity.align.Spans;
import io.senserank.text.token.StoredText;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Word;

/**
 * The surface similarity of Jimenez et al. (2012) over letter pairs, with FCICU's settings: p = 2,
 * bias = 0 and α = 0.5. A word counts for less the more it resembles the others in its set.
 */
final class SoftCardinality {
  private final Word[] queryWords = new Word[StoredText.MOST_TOKENS];
  private final Word[] textWords = new Word[StoredText.MOST_TOKENS];
  private final float[] queryCrowding = new float[StoredText.MOST_TOKENS];
  private final float[] crowding = new float[StoredText.MOST_TOKENS];
  private final float[] unionCrowding = new float[StoredText.MOST_TOKENS];
  private final int querySize;
  private final float queryCardinality;

  SoftCardinality(Passage query, long tokens) {
    querySize = gather(query, tokens, queryWords);
    queryCardinality = cardinality(queryWords, querySize, queryCrowding);
  }

  float similarity(Passage text, long tokens) {
    int size = gather(text, tokens, textWords);
    float both = queryCardinality + cardinality(textWords, size, crowding);
    // The union is taken as a bag: two copies of a word count a half each.
    System.arraycopy(queryCrowding, 0, unionCrowding, 0, querySize);
    float union = 0;
    for (int j = 0; j < size; j++) {
      float crowd = crowding[j];
      for (int i = 0; i < querySize; i++) {
        float resemblance = resemblance(queryWords[i], textWords[j]);
        unionCrowding[i] += resemblance;
        crowd += resemblance;
      }
      union += 1 / crowd;
    }
    for (int i = 0; i < querySize; i++) {
      union += 1 / unionCrowding[i];
    }
    return Math.max(0, Math.min(1, 2 * (both - union) / both));
  }

  private static int gather(Passage passage, long tokens, Word[] words) {
    int size = 0;
    for (long rest = tokens; rest != 0; rest &= rest - 1) {
      words[size++] = passage.word(Spans.first(rest));
    }
    return size;
  }

  private static float cardinality(Word[] words, int size, float[] crowding) {
    for (int j = 0; j < size; j++) {
      crowding[j] = 1;
      for (int i = 0; i < j; i++) {
        float resemblance = resemblance(words[i], words[j]);
        crowding[i] += resemblance;
        crowding[j] += resemblance;
      }
    }
    float cardinality = 0;
    for (int i = 0; i < size; i++) {
      cardinality += 1 / crowding[i];
    }
    return cardinality;
  }

  /** The square of the Dice coefficient of two words' letter pairs. */
  private static float resemblance(Word a, Word b) {
    float dice = a.lemmaHash() == b.lemmaHash() ? 1 : a.letterPairs().overlap(b.letterPairs());
    return dice * dice;
  }
}
