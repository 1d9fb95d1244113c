package io.senserank.multistage.feature;

import io.senserank.multistage.feature.Concepts.Side;
import io.senserank.multistage.sentence.Overlap;
import io.senserank.multistage.sentence.Parser;
import io.senserank.multistage.sentence.Sentence;

/** Section 3.4: what one text has and the other lacks. */
final class Differences {
  private Differences() {}

  /** The unmatched words, each weighed by how much its part of speech says. */
  static float partsOfSpeech(Side side) {
    float sum = 0;
    for (int token : side.sentence().informative()) {
      sum += side.isMatched(token) ? 0 : informativeness(side.sentence().node(token).tag());
    }
    return sum;
  }

  /** The number of names of which no word is matched. */
  static int names(Side side) {
    Sentence sentence = side.sentence();
    int unmatched = 0;
    for (int start = 0, end; start < sentence.size(); start = end) {
      String type = sentence.node(start).entity();
      boolean matched = false;
      for (end = start; end < sentence.size() && sentence.node(end).entity().equals(type); end++) {
        matched |= sentence.word(end).isContent() && side.isMatched(end);
      }
      unmatched += matched || type.equals(Parser.NO_ENTITY) ? 0 : 1;
    }
    return unmatched;
  }

  /** The mean TF-IDF of the words that are in only one of two vectors. */
  static float meanTfIdf(float[] a, float[] b) {
    double sum = 0;
    int words = 0;
    for (int i = 0; i < a.length; i++) {
      if ((a[i] > 0) != (b[i] > 0)) {
        sum += a[i] + b[i];
        words++;
      }
    }
    return Overlap.ratio(sum, words);
  }

  private static float informativeness(String tag) {
    return switch (tag.substring(0, Math.min(2, tag.length()))) {
      case "NN" -> 1;
      case "VB" -> 0.8f;
      case "JJ" -> 0.6f;
      case "RB" -> 0.4f;
      case "CD" -> 0.8f;
      default -> 0;
    };
  }
}
