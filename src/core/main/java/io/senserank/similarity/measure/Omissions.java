package io.senserank.similarity.measure;

import io.senserank.similarity.align.Spans;
import io.senserank.text.language.Spelling;
import io.senserank.text.word.Passage;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What it does to the logit that only one of two texts has a given common word: "actually" can be
 * left out, and "Android" cannot.
 */
public final class Omissions {
  /** With more differing words than this their mean counts, so that chance does not add up. */
  private static final int MOST_SUMMED = 8;

  private final SortedMap<String, Float> byLemma;
  private final Long2DoubleOpenHashMap byHash;

  /** The weight of each lemma; all others have none. */
  public Omissions(Map<String, Float> weights) {
    byLemma = Collections.unmodifiableSortedMap(new TreeMap<>(weights));
    byHash = new Long2DoubleOpenHashMap(weights.size(), 0.4f);
    weights.forEach((lemma, weight) -> byHash.put(Spelling.hash(lemma), weight.doubleValue()));
  }

  /** The weight of each lemma. */
  public SortedMap<String, Float> weights() {
    return byLemma;
  }

  /** What each of this many differing words' weights is multiplied by. */
  public static float share(int differingWords) {
    return (float) MOST_SUMMED / Math.max(MOST_SUMMED, differingWords);
  }

  float logit(Passage query, long inQuery, Passage text, long inText) {
    if (byHash.isEmpty()) {
      return 0;
    }
    double sum = sum(query, inQuery) + sum(text, inText);
    return (float) sum * share(Long.bitCount(inQuery) + Long.bitCount(inText));
  }

  private double sum(Passage passage, long span) {
    double sum = 0;
    for (long rest = span; rest != 0; rest &= rest - 1) {
      sum += byHash.get(passage.word(Spans.first(rest)).lemmaHash());
    }
    return sum;
  }
}
