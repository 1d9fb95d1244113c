package io.senserank.train.vectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.senserank.lexicon.Lexicons;
import io.senserank.similarity.evidence.Feature;
import io.senserank.similarity.measure.LearnedMeasure;
import io.senserank.similarity.measure.Measures;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CosineBlendTest {
  @Test
  void theLogitIsTheMeanOfTheMeasuresAndTheCosines() {
    LearnedMeasure sense = LearnedMeasure.of(Measures.SENSE, Lexicons.inUserCache().bundled());
    LearnedMeasure blend = CosineBlend.of(sense);
    Random random = new Random(1);
    float[] features = new float[Feature.COUNT];
    for (int trial = 0; trial < 100; trial++) {
      for (int i = 0; i < features.length; i++) {
        features[i] = random.nextFloat();
      }
      float ofCosine = 5 * (Feature.SUM_COSINE.in(features) - 0.65f);

      assertThat(blend.network().logit(features))
          .isCloseTo((sense.network().logit(features) + ofCosine) / 2, within(1e-4f));
    }
  }
}
