package io.senserank.similarity;

import io.senserank.lexicon.Lexicon;
import io.senserank.text.Passage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** {@code sense} and {@code duplicate}: the same evidence, weighed by two networks. */
public final class LearnedMeasure implements Measure {
  /** Only a text that reads like the query scores 1. */
  private static final float ALMOST_ONE = 0.9999f;

  private final Network network;

  /** The measure that this network makes. */
  public LearnedMeasure(Network network) {
    this.network = network;
  }

  /** The name of the lexicon's file that holds a measure's network. */
  public static String fileOf(String measure) {
    return measure + ".model";
  }

  /** The measure with this name whose network the lexicon holds. */
  public static LearnedMeasure of(String name, Lexicon lexicon) {
    return lexicon.companion(
        fileOf(name),
        LearnedMeasure.class,
        unused -> {
          try {
            return new LearnedMeasure(Network.read(lexicon.file(fileOf(name)).orElseThrow()));
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  /** Its weights. */
  public Network network() {
    return network;
  }

  @Override
  public Scorer against(Passage query, int mostWords) {
    Evidence evidence = new Evidence(query, mostWords);
    return new Scorer() {
      @Override
      public float score(Passage text) {
        return query.readsLike(text) ? 1 : squash(network.logit(evidence.features(text)));
      }

      @Override
      public Explanation explain(Passage text) {
        float[] features = evidence.features(text);
        float score = squash(network.logit(features));
        return evidence
            .explain(text)
            .build(score, contributions(features, score), Map.of())
            .rescored(query.readsLike(text) ? 1 : score, "identical");
      }
    };
  }

  private Map<String, Double> contributions(float[] features, float score) {
    double typical = squash(network.typicalLogit());
    double[] parts = network.attribute(features);
    double total = 0;
    for (double part : parts) {
      total += part;
    }
    double scale = total == 0 ? 0 : (score - typical) / total;
    Map<String, Double> contributions = new LinkedHashMap<>();
    contributions.put("typical pair", typical);
    Feature[] all = Feature.values();
    for (int i = 0; i < all.length; i++) {
      contributions.merge(all[i].group(), scale * parts[i], Double::sum);
    }
    contributions.values().removeIf(part -> part == 0);
    return contributions;
  }

  /** The score for these log-odds. */
  public static float squash(float logit) {
    return ALMOST_ONE / (1 + (float) Math.exp(-logit));
  }
}
