package io.senserank.train;

import io.senserank.similarity.Feature;
import java.util.List;

/** A pair of texts as a learned measure sees it: its features, and the lemmas that only one has. */
final class Example {
  /** For a pair of which one text has no word. */
  static final Example EMPTY = new Example(new float[Feature.COUNT], List.of());

  private final float[] features;
  private final List<String> differing;

  Example(float[] features, List<String> differing) {
    this.features = features;
    this.differing = differing;
  }

  float[] features() {
    return features;
  }

  List<String> differing() {
    return differing;
  }

  float get(Feature feature) {
    return feature.in(features);
  }
}
