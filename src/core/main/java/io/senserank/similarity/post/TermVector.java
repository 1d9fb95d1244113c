package io.senserank.similarity.post;

import io.senserank.text.word.Word;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;

/**
 * A post's terms, sorted by key. Each has the square root of its weighted frequency, and a
 * <em>prior</em>: how much the term says in any collection, which is about 1 for an ordinary word.
 */
final class TermVector {
  /** Receives each occurrence of a term. */
  interface Sink {
    void add(int token, int key, float weight, float prior);
  }

  private static final float FREQUENCY_UNIT = 128;
  private static final float PRIOR_UNIT = 128;
  private static final float LEAST_WORD_WEIGHT = 0.2f;
  private static final float MOST_WORD_WEIGHT = 1.5f;

  /** The key in the high half; then the frequency, a bit for the title, and the prior. */
  private final long[] entries;

  private final float squaredLength;

  TermVector(PostReading reading) {
    Int2DoubleOpenHashMap frequencies = new Int2DoubleOpenHashMap();
    Int2IntOpenHashMap marks = new Int2IntOpenHashMap();
    forEachTerm(
        reading,
        (token, key, weight, prior) -> {
          frequencies.addTo(key, weight);
          // The greatest mark is that of the title, and then of the heaviest spelling.
          int mark = (reading.inTitle(token) ? 0x100 : 0) | Math.round(prior * PRIOR_UNIT);
          marks.put(key, Math.max(mark, marks.get(key)));
        });
    entries = new long[frequencies.size()];
    int next = 0;
    for (int key : frequencies.keySet().toIntArray()) {
      long frequency =
          Math.min(0xffff, Math.round(Math.sqrt(frequencies.get(key)) * FREQUENCY_UNIT));
      entries[next++] = (long) key << Integer.SIZE | frequency << 16 | marks.get(key);
    }
    Arrays.sort(entries);
    float squares = 0;
    for (int i = 0; i < entries.length; i++) {
      squares += square(frequency(i) * prior(i));
    }
    squaredLength = squares;
  }

  /** A content word is a term, and so is each part of an identifier. */
  static void forEachTerm(PostReading reading, Sink sink) {
    for (int token = 0; token < reading.tokens().size(); token++) {
      Word word = reading.tokens().word(token);
      float weight = reading.termWeight(token);
      if (word != null && weight > 0) {
        float prior = Math.max(LEAST_WORD_WEIGHT, Math.min(MOST_WORD_WEIGHT, word.weight()));
        sink.add(token, Word.key(word.termHash()), weight, (float) Math.sqrt(prior));
        for (int part : word.parts()) {
          sink.add(token, part, weight / (float) Math.sqrt(Math.sqrt(word.parts().length)), 1);
        }
      }
    }
  }

  static float square(float value) {
    return value * value;
  }

  int size() {
    return entries.length;
  }

  int key(int term) {
    return (int) (entries[term] >> Integer.SIZE);
  }

  float frequency(int term) {
    return (entries[term] >>> 16 & 0xffff) / FREQUENCY_UNIT;
  }

  boolean inTitle(int term) {
    return (entries[term] & 0x100) != 0;
  }

  float prior(int term) {
    return (entries[term] & 0xff) / PRIOR_UNIT;
  }

  /** The sum of the squares of each frequency times its prior. */
  float squaredLength() {
    return squaredLength;
  }
}
