package io.senserank.multistage.sentence;

import io.senserank.lexicon.Lexicon;
import io.senserank.text.word.Senses;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;

/** The synsets above a word's senses in the taxonomy, each with its least distance from one. */
public final class Ancestors {
  private final int[] synsets;
  private final int[] distances;

  Ancestors(Senses senses, Lexicon lexicon) {
    Map<Integer, Integer> found = new TreeMap<>();
    Queue<Map.Entry<Integer, Integer>> open = new ArrayDeque<>();
    for (int rank = 0; rank < senses.size(); rank++) {
      open.add(Map.entry(senses.synset(rank), 0));
    }
    while (!open.isEmpty()) {
      Map.Entry<Integer, Integer> next = open.remove();
      if (found.putIfAbsent(next.getKey(), next.getValue()) == null) {
        for (int hypernym : lexicon.synset(next.getKey()).hypernyms()) {
          open.add(Map.entry(hypernym, next.getValue() + 1));
        }
      }
    }
    synsets = found.keySet().stream().mapToInt(Integer::intValue).toArray();
    distances = found.values().stream().mapToInt(Integer::intValue).toArray();
  }

  public boolean isEmpty() {
    return synsets.length == 0;
  }

  /** 1 / (1 + the shortest path between any two senses), as in NLTK; 0 where there is no path. */
  public float pathSimilarity(Ancestors other) {
    float best = 0;
    for (int i = 0, j = 0; i < synsets.length && j < other.synsets.length; ) {
      if (synsets[i] == other.synsets[j]) {
        best = Math.max(best, 1f / (1 + distances[i++] + other.distances[j++]));
      } else if (synsets[i] < other.synsets[j]) {
        i++;
      } else {
        j++;
      }
    }
    return best;
  }
}
