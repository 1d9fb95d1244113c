package io.senserank.train;

import io.senserank.similarity.Comparison;
import io.senserank.similarity.Evidence;
import io.senserank.similarity.Feature;
import io.senserank.text.Passage;
import io.senserank.text.StoredText;
import java.util.ArrayList;
import java.util.List;

/** The features of texts against a query; of long ones, those of the closest two passages. */
final class PairFeatures {
  private static final int REMEMBERED_WORDS = 1024;

  private final Comparison comparison;
  private final List<Evidence> ofPassages = new ArrayList<>();

  PairFeatures(Comparison comparison, String query) {
    this.comparison = comparison;
    for (Passage passage : Passage.allOf(StoredText.of(query), comparison.ofQuery())) {
      ofPassages.add(new Evidence(passage, REMEMBERED_WORDS));
    }
  }

  /** All 0 where the query or the text has no word. */
  float[] of(String text) {
    float[] closest = new float[Feature.COUNT];
    float best = Float.NEGATIVE_INFINITY;
    for (Passage passage : Passage.allOf(StoredText.of(text), comparison.ofText())) {
      for (Evidence evidence : ofPassages) {
        float[] features = evidence.features(passage);
        if (Feature.SUM_COSINE.in(features) > best) {
          best = Feature.SUM_COSINE.in(features);
          closest = features.clone();
        }
      }
    }
    return closest;
  }
}
