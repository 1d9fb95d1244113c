package io.senserank.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.apache.lucene.util.VectorUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BundledVectorsTest {
  private final Lexicon lexicon = Lexicons.inUserCache().bundled();
  private final WordVectors vectors = lexicon.vectors();

  @ParameterizedTest
  @CsvSource({
    "laptop, computer, onion",
    "refund, reimbursement, glacier",
    "headache, migraine, invoice",
    "passwordless, password, giraffe"
  })
  void relatedWordsAreCloseAndOthersAreNot(String word, String related, String unrelated) {
    assertThat(VectorUtil.cosine(vectors.vector(word), vectors.vector(related))).isGreaterThan(.4f);
    assertThat(VectorUtil.cosine(vectors.vector(word), vectors.vector(unrelated))).isLessThan(.2f);
  }

  @Test
  void aRarerWordWeighsMore() {
    assertThat(new double[] {weight("the"), weight("get"), weight("house"), weight("ibuprofen")})
        .isSorted();
    assertThat(weight("invoice")).isBetween(0.7, 1.6);
  }

  @Test
  void theTableIsAtMost16Megabytes() throws IOException {
    assertThat(Files.size(lexicon.file(LexiconFormat.VECTORS).orElseThrow()))
        .isLessThanOrEqualTo(16_000_000);
  }

  private double weight(String word) {
    return Math.sqrt(VectorUtil.dotProduct(vectors.vector(word), vectors.vector(word)));
  }
}
