package io.senserank.encoder;

import static org.apache.lucene.util.VectorUtil.dotProduct;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.senserank.embedding.Encoder;
import java.util.List;
import org.junit.jupiter.api.Test;

class MiniLmEncoderTest {
  private static final List<String> TEXTS =
      List.of(
          "This is an example sentence",
          "How do I reset my password?",
          "Each sentence is converted",
          "I forgot my login details",
          "",
          "😀 naïve ".repeat(1000));

  @Test
  void reproducesTheModelsPublishedExample() {
    try (Encoder encoder = Encoder.full()) {
      assertThat(encoder.embed(TEXTS)[0])
          .hasSize(Encoder.DIMENSIONS)
          .startsWith(new float[] {0.0677f, 0.0635f, 0.0487f, 0.0793f}, within(2e-4f));
    }
  }

  @Test
  void aBatchGivesWhatSingleTextsGive() {
    try (Encoder encoder = Encoder.full()) {
      float[][] together = encoder.embed(TEXTS);
      for (int i = 0; i < TEXTS.size(); i++) {
        float[] alone = encoder.embed(List.of(TEXTS.get(i)))[0];
        assertThat(dotProduct(together[i], alone)).isCloseTo(1, within(1e-4f));
      }
    }
  }

  @Test
  void theQuantisedModelAgreesWithTheFullOne() {
    try (Encoder full = Encoder.full();
        Encoder quantised = Encoder.quantised()) {
      assertThat(dotProduct(full.embed(TEXTS)[1], quantised.embed(TEXTS)[1])).isGreaterThan(0.98f);
    }
  }
}
