package io.senserank.search;

import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.WordVectors;
import io.senserank.text.Sketch;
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
 * Finds the words of the vector table that lie nearest a word. Sketches pick the few that are worth
 * an exact cosine.
 */
final class NearWords {
  private static final int SHORTLIST = 12;

  /** Of 256 bits, about this many differ between words with a cosine of 0.4. */
  private static final int MOST_DIFFERING_BITS = 94;

  private final WordVectors vectors;
  private final String[] words;
  private final Sketch[] sketches;

  private NearWords(Lexicon lexicon) {
    vectors = lexicon.vectors();
    words = vectors.words().stream().sorted().toArray(String[]::new);
    sketches =
        Arrays.stream(words).map(word -> Sketch.of(vectors.vector(word))).toArray(Sketch[]::new);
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
    for (LongHeap nearest = shortlist(word.sketch()); nearest.size() > 0; ) {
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

  private LongHeap shortlist(Sketch own) {
    LongHeap nearest = new LongHeap(SHORTLIST);
    for (int i = 0; i < sketches.length; i++) {
      int distance = own.distance(sketches[i]);
      if (distance <= MOST_DIFFERING_BITS) {
        nearest.insertWithOverflow((long) -distance << Integer.SIZE | i);
      }
    }
    return nearest;
  }
}
