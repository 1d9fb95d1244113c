package io.senserank.similarity.deep;

import io.senserank.similarity.Explanation;
import io.senserank.similarity.post.Pairing;
import io.senserank.similarity.post.PostEvidence;
import io.senserank.similarity.post.PostFeature;
import io.senserank.similarity.post.PostModel.Use;
import io.senserank.similarity.post.PostRanking.Finding;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** What the aligner and the encoder found of a query and a post, and the score that follows. */
final class DeepEvidence {
  /** Beyond this, the aligner's log-odds say no more. */
  private static final double SUREST = 8;

  /** Two questions are near copies with up to this many unmatched words; with twice it, not. */
  private static final double FEW_WORDS = 2;

  /** Further apart than this, one of the two cosines has met words that it does not know. */
  private static final double LEAST_BEYOND = -0.1;

  private static final double MOST_BEYOND = 0.15;

  private final Map<DeepFeature, Double> values = new EnumMap<>(DeepFeature.class);
  private final Map<DeepFeature, Double> weights;
  private final PostEvidence aligned;

  /** Takes the score of {@code sense}, and what the aligner found for this use. */
  DeepEvidence(Use use, float sense, Finding finding, Cosines cosines) {
    aligned = finding.evidence();
    weights = DeepModel.SHIPPED.weights(use, aligned.pairing());
    set(DeepFeature.BIAS, 1);
    set(DeepFeature.COSINE, cosines.whole());
    set(DeepFeature.TITLE_COSINE, cosines.leads());
    double beyond = cosines.whole() - PostFeature.VECTORS.in(aligned.features());
    set(DeepFeature.BEYOND_WORDS, Math.max(LEAST_BEYOND, Math.min(MOST_BEYOND, beyond)));
    set(DeepFeature.SENSE, logit(sense));
    set(DeepFeature.RARE_TERMS, PostFeature.RARE_TERMS.in(aligned.features()));
    if (use == Use.DUPLICATE) {
      set(DeepFeature.DUPLICATE, logit(finding.score()));
    }
    if (aligned.pairing() == Pairing.QUESTIONS) {
      describeNearCopies(finding.leads().get());
    } else {
      set(DeepFeature.CONFLICT, PostFeature.LOOK_ALIKE.in(aligned.features()));
    }
  }

  private void describeNearCopies(Explanation words) {
    int unmatched = words.unmatchedInQuery().size() + words.unmatchedInText().size();
    double nearness = Math.max(0, Math.min(1, 2 - unmatched / FEW_WORDS));
    boolean differ =
        !words.conflicts().isEmpty()
            || PostFeature.OTHER_LITERAL.in(aligned.features()) > 0
            || PostFeature.OTHER_TAGS.in(aligned.features()) > 0;
    // Two conflicts may cancel out, as in "not safe" and "unsafe", and duplicate knows when.
    set(DeepFeature.CONFLICT, differ && value(DeepFeature.DUPLICATE) <= 0 ? nearness : 0);
    set(
        DeepFeature.DECIDING_WORD,
        nearness * Math.max(0, Math.min(1, -value(DeepFeature.DUPLICATE))));
  }

  private static double logit(float score) {
    return Math.max(-SUREST, Math.min(SUREST, Math.log(score / (1.0 - score))));
  }

  PostEvidence aligned() {
    return aligned;
  }

  double value(DeepFeature feature) {
    return values.getOrDefault(feature, 0.0);
  }

  void set(DeepFeature feature, double value) {
    values.put(feature, value);
  }

  float score() {
    return PostEvidence.squash((float) sum(this::value));
  }

  private double sum(ToDoubleFunction<DeepFeature> value) {
    double sum = 0;
    for (Map.Entry<DeepFeature, Double> weight : weights.entrySet()) {
      sum += weight.getValue() * value.applyAsDouble(weight.getKey());
    }
    return sum;
  }

  /** The words and conflicts that {@code sense} shows, with this score and its parts. */
  Explanation explain(Explanation bySense) {
    Map<String, Double> features = new LinkedHashMap<>();
    values.forEach((feature, value) -> features.put(feature.label(), value));
    features.remove(DeepFeature.BIAS.label());
    return new Explanation(
        score(),
        bySense.queryPassage(),
        bySense.passage(),
        bySense.links(),
        bySense.conflicts(),
        bySense.unmatchedInQuery(),
        bySense.unmatchedInText(),
        contributions(),
        features,
        bySense.queryParts(),
        bySense.parts());
  }

  /** Shares out the score's distance from a typical pair's as the log-odds' distance is shared. */
  private Map<String, Double> contributions() {
    double typicalLogit = sum(feature -> feature.typical);
    double typical = PostEvidence.squash((float) typicalLogit);
    double distance = sum(this::value) - typicalLogit;
    double scale = distance == 0 ? 0 : (score() - typical) / distance;
    Map<String, Double> parts = new LinkedHashMap<>(Map.of(DeepFeature.BIAS.group, typical));
    weights.forEach(
        (feature, weight) ->
            parts.merge(
                feature.group, scale * weight * (value(feature) - feature.typical), Double::sum));
    parts.values().removeIf(part -> part == 0);
    return parts;
  }
}
