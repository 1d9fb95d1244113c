package io.senserank.train.measure;

import io.senserank.similarity.evidence.Evidence;
import io.senserank.similarity.evidence.Feature;
import io.senserank.similarity.measure.Comparison;
import io.senserank.text.token.StoredText;
import io.senserank.text.word.Passage;
import java.util.ArrayList;
import java.util.List;

/** Makes examples of texts against a query; of long ones, of their two closest passages. */
final class PairFeatures {
  private static final int REMEMBERED_WORDS = 1024;

  private final Comparison comparison;
  private final String query;
  private final List<Passage> passages;
  private final List<Evidence> evidence;

  PairFeatures(Comparison comparison, String query) {
    this.comparison = comparison;
    this.query = query;
    passages = Passage.allOf(StoredText.of(query), comparison.ofQuery());
    evidence = passages.stream().map(passage -> new Evidence(passage, REMEMBERED_WORDS)).toList();
  }

  Example of(String text) {
    Example closest = new Example(query, text, new float[Feature.COUNT], List.of());
    float best = Float.NEGATIVE_INFINITY;
    for (Passage passage : Passage.allOf(StoredText.of(text), comparison.ofText())) {
      for (int i = 0; i < passages.size(); i++) {
        float[] features = evidence.get(i).features(passage);
        if (Feature.SUM_COSINE.in(features) > best) {
          best = Feature.SUM_COSINE.in(features);
          List<String> differing = new ArrayList<>();
          addLemmas(passages.get(i), evidence.get(i).onlyInQuery(), differing);
          addLemmas(passage, evidence.get(i).onlyInText(passage), differing);
          closest = new Example(query, text, features.clone(), differing);
        }
      }
    }
    return closest;
  }

  private static void addLemmas(Passage passage, long span, List<String> lemmas) {
    for (long rest = span; rest != 0; rest &= rest - 1) {
      lemmas.add(passage.word(Long.numberOfTrailingZeros(rest)).lemma());
    }
  }
}
