package io.senserank.similarity.deep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.senserank.cache.BoundedCache;
import io.senserank.cache.Caches;
import io.senserank.similarity.deep.EmbeddingCache.Embedding;
import io.senserank.text.token.StoredPost;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.apache.lucene.util.VectorUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmbeddingCacheTest {
  private final List<String> asked = new CopyOnWriteArrayList<>();

  private float[] embed(String text) {
    asked.add(text);
    Random random = new Random(text.hashCode());
    float[] vector = new float[384];
    for (int i = 0; i < vector.length; i++) {
      vector[i] = (float) random.nextGaussian();
    }
    return VectorUtil.l2normalize(vector);
  }

  private static List<StoredPost> posts(int count) {
    return IntStream.range(0, count).mapToObj(i -> StoredPost.of("question " + i)).toList();
  }

  @Test
  void aTextIsEmbeddedOnce() {
    EmbeddingCache cache = new EmbeddingCache(this::embed, new Caches());
    cache.of(List.of(StoredPost.of("one"), StoredPost.of("one"), StoredPost.of("one", "two")));
    cache.of(List.of(StoredPost.of("one")));
    assertThat(asked).containsExactlyInAnyOrder("one", "one. two");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 10})
  void aFullCacheForgetsAndStillGivesTheEncodersCosines(int room) {
    EmbeddingCache cache = new EmbeddingCache(this::embed, new BoundedCache<>(room));
    cache.of(posts(100));
    List<Embedding> again = cache.of(posts(100));
    assertThat(asked).hasSizeBetween(200 - room, 200);
    for (int i = 0; i < again.size(); i++) {
      assertThat(again.get(0).cosine(again.get(i)))
          .isCloseTo(
              VectorUtil.dotProduct(embed("question 0"), embed("question " + i)), within(0.003f));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"-1", "1g", "", "999999999"})
  void aWrongSizeIsRefusedByName(String megabytes) {
    assertThatThrownBy(() -> EmbeddingCache.bytes(megabytes))
        .hasMessageStartingWith("senserank.embeddingCacheMB=" + megabytes + " is not");
  }

  @Test
  void theEncoderReadsWhatTheAuthorSaysAndOnlyTheStartOfCode() {
    String code = "```\n" + "alpha ".repeat(500) + "\n```";
    String text =
        EncoderText.of(
            StoredPost.of(
                "Why won't it start?", "### Steps\n\n" + code + "\n\nIt hangs, **always**."));
    assertThat(text)
        .startsWith("Why will not it start. alpha alpha")
        .endsWith("It hangs, always")
        .hasSizeLessThan(150);
  }
}
