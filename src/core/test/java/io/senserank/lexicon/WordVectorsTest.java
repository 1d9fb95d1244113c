package io.senserank.lexicon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.EOFException;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexInput;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.util.VectorUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordVectorsTest {
  private static final Map<String, float[]> TABLE =
      Map.of(
          "re", new float[] {1, 0},
          "refund", new float[] {0, 2},
          "##s", new float[] {4, 0},
          "c", new float[] {8, 0},
          "+", new float[] {0, 16},
          "#", new float[] {0, 32},
          "c++", new float[] {0, 64});

  @ParameterizedTest
  @CsvSource({
    "refund, 0, 2",
    "refunds, 4, 2",
    "réfunds, 4, 2",
    "res, 5, 0",
    "c++, 0, 64",
    "c+, 8, 16",
    "'##c', 8, 64",
    "'', 0, 0"
  })
  void aWordIsItsOwnRowOrTheSumOfItsLongestPieces(String word, float x, float y)
      throws IOException {
    assertThat(WordVectors.open(file(TABLE), null).vector(word))
        .containsExactly(new float[] {x, y}, within(1e-4f));
  }

  @Test
  void listsWholeWordsWithoutContinuations() throws IOException {
    assertThat(WordVectors.open(file(TABLE), null).words())
        .containsExactly("#", "+", "c", "c++", "re", "refund");
  }

  @Test
  void aWordThatNoPiecesSpellResemblesOnlyItself() throws IOException {
    WordVectors vectors = WordVectors.open(file(Map.of("a", new float[256])), null);

    assertThat(VectorUtil.dotProduct(vectors.vector("😀"), vectors.vector("😀"))).isEqualTo(1);
    assertThat(VectorUtil.cosine(vectors.vector("😀"), vectors.vector("😡"))).isBetween(-.3f, .3f);
  }

  @Test
  void everyRowComesBackWithinHalfAStepFromAnyThread() throws IOException {
    Random random = new Random(1);
    Map<String, float[]> table = new HashMap<>();
    for (int i = 0; i < 3000; i++) {
      float[] row = {random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1)};
      table.put(Integer.toString(random.nextInt(100_000), 36) + (i % 7 == 0 ? "ß" : ""), row);
    }
    WordVectors vectors = WordVectors.open(file(table), null);
    Map<String, float[]> copy = vectors.table();

    assertThat(copy).containsOnlyKeys(table.keySet());
    table.keySet().parallelStream()
        .forEach(
            word ->
                assertThat(vectors.vector(word))
                    .containsExactly(table.get(word), within(0.004f))
                    .isEqualTo(copy.get(word)));
  }

  @Test
  void refusesATruncatedFile() throws IOException {
    IndexInput whole = file(TABLE);

    assertThatThrownBy(() -> WordVectors.open(whole.slice("cut", 0, whole.length() - 3), null))
        .isInstanceOf(EOFException.class);
  }

  private static IndexInput file(Map<String, float[]> table) throws IOException {
    Directory memory = new ByteBuffersDirectory();
    try (IndexOutput out = memory.createOutput("vectors", IOContext.DEFAULT)) {
      WordVectors.write(table, out);
    }
    return memory.openInput("vectors", IOContext.DEFAULT);
  }
}
