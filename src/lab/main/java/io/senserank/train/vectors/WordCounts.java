package io.senserank.train.vectors;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the words that deserve a row of their own. */
final class WordCounts {
  private WordCounts() {}

  /** How often each spelling occurs in texts that are cut into words. */
  static Multiset<String> of(Stream<List<String>> texts) {
    Multiset<String> counts = LinkedHashMultiset.create();
    texts.flatMap(List::stream).map(VectorTable::spelling).forEachOrdered(counts::add);
    return counts;
  }

  /** All spellings. One that many sources use comes before one that a single source repeats. */
  static List<String> widespreadFirst(List<List<String>> sources) {
    Map<String, Double> spread = new LinkedHashMap<>();
    for (List<String> source : sources) {
      of(source.stream().map(VectorTable::wordsOf))
          .forEachEntry((word, count) -> spread.merge(word, Math.log1p(count), Double::sum));
    }
    return spread.entrySet().stream()
        .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }
}
