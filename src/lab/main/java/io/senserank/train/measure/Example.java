package io.senserank.train.measure;

import io.senserank.similarity.evidence.Feature;
import java.util.List;
import java.util.Set;

/** A pair of texts as a learned measure sees it: its features, and the lemmas that only one has. */
@SuppressWarnings("ArrayRecordComponent") // Hundreds of thousands are held, and none is compared.
record Example(String query, String text, float[] features, List<String> differing) {
  float get(Feature feature) {
    return feature.in(features);
  }

  /** With all other features 0, so that a fit gives them no weight. */
  Example only(Set<Feature> shown, boolean withLemmas) {
    float[] kept = new float[Feature.COUNT];
    shown.forEach(feature -> feature.set(kept, get(feature)));
    return new Example(query, text, kept, withLemmas ? differing : List.of());
  }
}
