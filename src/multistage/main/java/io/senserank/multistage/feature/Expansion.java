package io.senserank.multistage.feature;

import io.senserank.multistage.feature.Concepts.Side;
import io.senserank.multistage.sentence.Overlap;
import io.senserank.similarity.align.Vectors;

/**
 * The last cosine of section 3.2. Each text gains those words of the other that it lacks and that
 * lie near one of its own, at that word's TF-IDF times their cosine.
 */
final class Expansion {
  private Expansion() {}

  static float cosine(Concepts concepts, Vectors vectors, float threshold) {
    return Overlap.cosine(
        expand(concepts.first(), concepts.second(), vectors, threshold),
        expand(concepts.second(), concepts.first(), vectors, threshold));
  }

  private static float[] expand(Side side, Side other, Vectors vectors, float threshold) {
    float[] own = side.informativeVector();
    float[] expanded = own.clone();
    for (int theirs : other.sentence().informative()) {
      int concept = other.conceptOf(theirs);
      if (own[concept] > 0) {
        continue;
      }
      for (int source : side.sentence().informative()) {
        float cosine =
            side.sentence().term(source).closeness(other.sentence().term(theirs), vectors);
        if (cosine > threshold) {
          expanded[concept] = Math.max(expanded[concept], own[side.conceptOf(source)] * cosine);
        }
      }
    }
    return expanded;
  }
}
