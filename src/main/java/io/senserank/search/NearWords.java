package io.senserank.search;

import io.senserank.lexicon.Lexicon;
import io.senserank.text.Sketch;
import io.senserank.text.Spelling;
import io.senserank.text.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.util.LongHeap;

/** Finds the words of the vector table that lie nearest a word, in meaning or in spelling. */
final class NearWords {
  private static final int MOST = 7;

  /** About a cosine of 0.4; further than this, chance would fill the list. */
  private static final int FURTHEST = 94;

  private static final int FURTHEST_IN_FIRST_HALF = 52;

  private final String[] words;

  /** The sketches, in two flat halves: the first rules out 49 words in 50. */
  private final long[] firstHalves;

  private final long[] secondHalves;

  private NearWords(Lexicon lexicon) {
    words = lexicon.vectors().words().stream().sorted().toArray(String[]::new);
    firstHalves = new long[2 * words.length];
    secondHalves = new long[2 * words.length];
    for (int i = 0; i < words.length; i++) {
      Sketch sketch = Sketch.of(lexicon.vectors().vector(words[i]));
      firstHalves[2 * i] = sketch.first();
      firstHalves[2 * i + 1] = sketch.second();
      secondHalves[2 * i] = sketch.third();
      secondHalves[2 * i + 1] = sketch.fourth();
    }
  }

  static NearWords of(Lexicon lexicon) {
    return lexicon.companion(NearWords.class, NearWords.class, NearWords::new);
  }

  /** The nearest words, each with the cosine that the sketches suggest. */
  Map<String, Float> around(Word word) {
    Sketch own = word.sketch();
    LongHeap nearest = new LongHeap(MOST);
    for (int at = 0; at < firstHalves.length; at += 2) {
      int distance =
          Long.bitCount(own.first() ^ firstHalves[at])
              + Long.bitCount(own.second() ^ firstHalves[at + 1]);
      if (distance <= FURTHEST_IN_FIRST_HALF) {
        distance +=
            Long.bitCount(own.third() ^ secondHalves[at])
                + Long.bitCount(own.fourth() ^ secondHalves[at + 1]);
        if (distance <= FURTHEST) {
          nearest.insertWithOverflow((long) -distance << Integer.SIZE | at / 2);
        }
      }
    }
    Map<String, Float> near = new HashMap<>();
    while (nearest.size() > 0) {
      long entry = nearest.pop();
      near.put(words[(int) entry], (float) Math.cos(Math.PI * (entry >> Integer.SIZE) / 256));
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
}
