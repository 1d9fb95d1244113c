package io.senserank.search.candidates;

import io.senserank.lexicon.Lexicon;
import io.senserank.text.language.Spelling;
import io.senserank.text.word.Sketch;
import io.senserank.text.word.Word;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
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
  private static final int BLOCK = 512;

  /** The words in order, end to end, since a string for each would take five times the heap. */
  private final String letters;

  private final int[] starts;
  private final Map<Character, Integer> firstByInitial = new HashMap<>();

  /** The sketches, in two flat halves: the first rules out 49 words in 50. */
  private final long[] firstHalves;

  private final long[] secondHalves;

  private NearWords(Lexicon lexicon) {
    StringBuilder all = new StringBuilder();
    IntArrayList offsets = IntArrayList.of(0);
    LongArrayList first = new LongArrayList();
    LongArrayList second = new LongArrayList();
    lexicon
        .vectors()
        .forEachWord(
            (word, vector) -> {
              firstByInitial.putIfAbsent(word.charAt(0), offsets.size() - 1);
              offsets.add(all.append(word).length());
              Sketch sketch = Sketch.of(vector);
              first.add(sketch.first());
              first.add(sketch.second());
              second.add(sketch.third());
              second.add(sketch.fourth());
            });
    letters = all.toString();
    starts = offsets.toIntArray();
    firstHalves = first.toLongArray();
    secondHalves = second.toLongArray();
  }

  static NearWords of(Lexicon lexicon) {
    return lexicon.companion(NearWords.class, NearWords.class, NearWords::new);
  }

  /** The nearest words, each with the cosine that the sketches suggest. */
  Map<String, Float> around(Word word) {
    Sketch own = word.sketch();
    LongHeap nearest = new LongHeap(MOST);
    int[] passed = new int[BLOCK];
    for (int from = 0; from < firstHalves.length; from += 2 * BLOCK) {
      int count = sift(own.first(), own.second(), from, passed);
      for (int i = 0; i < count; i++) {
        int at = passed[i];
        int distance =
            own.distance(
                new Sketch(
                    firstHalves[at], firstHalves[at + 1], secondHalves[at], secondHalves[at + 1]));
        if (distance <= FURTHEST) {
          nearest.insertWithOverflow((long) -distance << Integer.SIZE | at / 2);
        }
      }
    }
    Map<String, Float> near = new HashMap<>();
    while (nearest.size() > 0) {
      long entry = nearest.pop();
      near.put(word((int) entry), (float) Math.cos(Math.PI * (entry >> Integer.SIZE) / 256));
    }
    return near;
  }

  /** Lists the places in one block whose first halves are near, without a branch on them. */
  private int sift(long first, long second, int from, int[] passed) {
    long[] halves = firstHalves;
    int end = Math.min(halves.length, from + 2 * BLOCK);
    int count = 0;
    for (int at = from; at < end - 1; at += 2) {
      int distance = Long.bitCount(first ^ halves[at]) + Long.bitCount(second ^ halves[at + 1]);
      passed[count & (BLOCK - 1)] = at;
      count += (distance - FURTHEST_IN_FIRST_HALF - 1) >>> 31;
    }
    return count;
  }

  /** The words that are one slip away and begin with the same letter. */
  List<String> spelledLike(String form) {
    List<String> alike = new ArrayList<>();
    char initial = form.charAt(0);
    int last = form.length() - 1;
    for (int i = firstByInitial.getOrDefault(initial, starts.length);
        i + 1 < starts.length && letters.charAt(starts[i]) == initial;
        i++) {
      // In a word of four letters or more, one slip cannot change both of these.
      if (Math.abs(starts[i + 1] - starts[i] - form.length()) <= 1
          && (letters.charAt(starts[i] + 1) == form.charAt(1)
              || letters.charAt(starts[i + 1] - 1) == form.charAt(last))
          && Spelling.oneSlipApart(form, word(i))) {
        alike.add(word(i));
      }
    }
    return alike;
  }

  private String word(int number) {
    return letters.substring(starts[number], starts[number + 1]);
  }
}
