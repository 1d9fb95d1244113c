package io.senserank.similarity.measure;

import io.senserank.lexicon.Lexicon;
import io.senserank.similarity.Explanation;
import io.senserank.similarity.evidence.Evidence;
import io.senserank.similarity.evidence.Feature;
import io.senserank.text.word.Passage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** {@code sense} and {@code duplicate}: the same evidence, with two sets of learned weights. */
public record LearnedMeasure(Network network, Omissions omissions) implements Measure {
  /** Only a text that reads like the query scores 1. */
  private static final float ALMOST_ONE = 0.9999f;

  /** The measure with this name whose weights the lexicon holds. */
  public static LearnedMeasure of(String name, Lexicon lexicon) {
    String file = ModelFile.nameOf(name);
    return lexicon.companion(
        file,
        LearnedMeasure.class,
        unused -> {
          try {
            return ModelFile.read(lexicon.file(file).orElseThrow());
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  /** A measure whose log-odds are this one's times a factor. */
  public LearnedMeasure times(float factor) {
    Map<String, Float> weights = new HashMap<>(omissions.weights());
    weights.replaceAll((lemma, weight) -> weight * factor);
    return new LearnedMeasure(network.times(factor), new Omissions(weights));
  }

  @Override
  public Scorer against(Passage query, int mostWords) {
    Evidence evidence = new Evidence(query, mostWords);
    return new Scorer() {
      @Override
      public float score(Passage text) {
        return query.readsLike(text) ? 1 : squash(network.logit(features(text)) + omitted(text));
      }

      @Override
      public Explanation explain(Passage text) {
        float[] features = features(text);
        float score = squash(network.logit(features) + omitted(text));
        return evidence
            .explain(text)
            .build(score, contributions(features, omitted(text), score), Map.of())
            .rescored(query.readsLike(text) ? 1 : score, "identical");
      }

      private float[] features(Passage text) {
        return network.weighsResidue()
            ? evidence.features(text)
            : evidence.featuresButResidue(text);
      }

      private float omitted(Passage text) {
        return omissions.logit(query, evidence.onlyInQuery(), text, evidence.onlyInText(text));
      }
    };
  }

  /** Shares out the score's distance from a typical pair's as the logit's distance is shared. */
  private Map<String, Double> contributions(float[] features, float omitted, float score) {
    Map<String, Double> logits = new LinkedHashMap<>();
    double[] parts = network.attribute(features);
    Feature[] all = Feature.values();
    for (int i = 0; i < all.length; i++) {
      logits.merge(all[i].group(), parts[i], Double::sum);
    }
    logits.merge(Feature.GAP_MORE.group(), (double) omitted, Double::sum);
    double total = logits.values().stream().mapToDouble(part -> part).sum();
    double typical = squash(network.logit(network.typical()));
    double scale = total == 0 ? 0 : (score - typical) / total;
    Map<String, Double> contributions = new LinkedHashMap<>(Map.of("typical pair", typical));
    logits.forEach((group, part) -> contributions.put(group, scale * part));
    contributions.values().removeIf(part -> part == 0);
    return contributions;
  }

  private static float squash(float logit) {
    return ALMOST_ONE / (1 + (float) Math.exp(-logit));
  }
}
