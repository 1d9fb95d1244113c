package io.senserank.search;

import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.WordVectors;
import io.senserank.text.Spelling;
import io.senserank.text.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.util.LongHeap;
import org.apache.lucene.util.VectorUtil;

/**
 * Finds the words of the vector table that lie nearest a word. The signs of a vector's components
 * make a sketch, and sketches that differ in few bits pick the few words worth an exact cosine.
 */
final class NearWords {
  private static final int SKETCH_LONGS = 4;
  private static final int SHORTLIST = 16;

  /** Of 256 bits, about this many differ between words with a cosine of 0.4. */
  private static final int MOST_DIFFERING_BITS = 94;

  private final WordVectors vectors;
  private final String[] words;
  private final long[] sketches;

  private NearWords(Lexicon lexicon) {
    vectors = lexicon.vectors();
    words = vectors.words().stream().sorted().toArray(String[]::new);
    sketches = new long[words.length * SKETCH_LONGS];
    for (int i = 0; i < words.length; i++) {
      sketch(vectors.vector(words[i]), sketches, i * SKETCH_LONGS);
    }
  }

  static NearWords of(Lexicon lexicon) {
    return lexicon.companion(NearWords.class, NearWords.class, NearWords::new);
  }

  /** The nearest words, each with its cosine. */
  Map<String, Float> around(Word word) {
    float[] vector = new float[word.vector().length];
    for (int d = 0; d < vector.length; d++) {
      vector[d] = word.vector()[d];
    }
    Map<String, Float> near = new HashMap<>();
    for (LongHeap nearest = shortlist(vector); nearest.size() > 0; ) {
      String other = words[(int) nearest.pop()];
      near.put(other, VectorUtil.cosine(vector, vectors.vector(other)));
    }
    return near;
  }

  /** The words that are one slip away and begin with the same letter. */
  List<String> spelledLike(String form) {
    int start = Arrays.binarySearch(words, form.substring(0, 1));
    List<String> alike = new ArrayList<>();
    for (int i = start < 0 ? -start - 1 : start;
        i < words.length && words[i].charAt(0) == form.charAt(0);
        i++) {
      if (Math.abs(words[i].length() - form.length()) <= 1
          && Spelling.oneSlipApart(form, words[i])) {
        alike.add(words[i]);
      }
    }
    return alike;
  }

  private LongHeap shortlist(float[] vector) {
    long[] own = new long[SKETCH_LONGS];
    sketch(vector, own, 0);
    LongHeap nearest = new LongHeap(SHORTLIST);
    for (int at = 0; at < sketches.length && vector.length > 0; at += SKETCH_LONGS) {
      int differing =
          Long.bitCount(own[0] ^ sketches[at])
              + Long.bitCount(own[1] ^ sketches[at + 1])
              + Long.bitCount(own[2] ^ sketches[at + 2])
              + Long.bitCount(own[3] ^ sketches[at + 3]);
      if (differing <= MOST_DIFFERING_BITS) {
        nearest.insertWithOverflow((long) -differing << Integer.SIZE | at / SKETCH_LONGS);
      }
    }
    return nearest;
  }

  private static void sketch(float[] vector, long[] bits, int offset) {
    for (int d = 0; d < Math.min(vector.length, SKETCH_LONGS * Long.SIZE); d++) {
      bits[offset + d / Long.SIZE] |= vector[d] > 0 ? 1L << d : 0;
    }
  }
}
