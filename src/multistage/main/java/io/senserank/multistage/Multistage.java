package io.senserank.multistage;

import io.senserank.multistage.feature.Feature;
import io.senserank.multistage.feature.SentencePair;
import io.senserank.multistage.feature.Thresholds;
import io.senserank.multistage.sentence.Parser;
import io.senserank.multistage.sentence.Reader;
import io.senserank.multistage.sentence.Sentence;
import io.senserank.similarity.Explanation;
import io.senserank.similarity.align.ExplanationBuilder;
import io.senserank.similarity.measure.Measure;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Vocabulary;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The measure itself. */
final class Multistage implements Measure {
  private static final int SHORTLIST = 10;

  private final Reader reader;
  private final Thresholds thresholds;
  private final Regression regression;

  Multistage(Vocabulary english, Parser parser, Model model) {
    reader = new Reader(english, parser, model.idf());
    thresholds = model.thresholds();
    regression = model.regression();
  }

  @Override
  public OptionalInt shortlist() {
    return OptionalInt.of(SHORTLIST);
  }

  @Override
  public Scorer against(Passage query, int mostWords) {
    return new Scorer() {
      /** Parsed only when there is something to score. */
      private @Nullable Sentence parsed;

      @Override
      public float score(Passage text) {
        return query.readsLike(text) ? 1 : regression.score(pair(text).values());
      }

      @Override
      public Explanation explain(Passage text) {
        SentencePair pair = pair(text);
        float score = regression.score(pair.values());
        Map<String, Double> features = new LinkedHashMap<>();
        pair.features().forEach((feature, value) -> features.put(feature.label(), (double) value));
        return new ExplanationBuilder(query, text)
            .add(pair.alignment())
            .build(score, contributions(pair.values()), features)
            .rescored(query.readsLike(text) ? 1 : score, "identical");
      }

      private SentencePair pair(Passage text) {
        if (parsed == null) {
          parsed = reader.read(query);
        }
        return new SentencePair(parsed, reader.read(text), thresholds);
      }
    };
  }

  /** How the score moves as a typical pair takes this pair's values, one group after another. */
  private Map<String, Double> contributions(float[] values) {
    float[] mixed = regression.typicalFeatures();
    double before = regression.score(mixed);
    Map<String, Double> contributions = new LinkedHashMap<>();
    contributions.put("typical pair", before);
    Feature[] features = Feature.values();
    for (int i = 0; i < features.length; i++) {
      mixed[i] = values[i];
      if (i + 1 == features.length || features[i + 1].group() != features[i].group()) {
        double after = regression.score(mixed);
        contributions.put(features[i].group().label(), after - before);
        before = after;
      }
    }
    return contributions;
  }
}
