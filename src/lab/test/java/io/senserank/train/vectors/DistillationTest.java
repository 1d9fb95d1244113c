package io.senserank.train.vectors;

import static java.util.stream.Collectors.joining;
import static org.apache.lucene.util.VectorUtil.cosine;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.senserank.lexicon.WordVectors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DistillationTest {
  @TempDir Path folder;
  private final ToyEncoder teacher = new ToyEncoder();

  @Test
  void recoversTheTeachersMeaningsAndWeights() throws IOException {
    double agreement = distil("vectors.bin");

    assertThat(agreement).isGreaterThan(0.95);
    try (Directory directory = FSDirectory.open(folder);
        IndexInput in = directory.openInput("vectors.bin", IOContext.DEFAULT)) {
      WordVectors vectors = WordVectors.open(in, null);
      assertThat(cosine(vectors.vector("abcx"), vectors.vector("abcy"))).isGreaterThan(0.9f);
      assertThat(cosine(vectors.vector("abcx"), vectors.vector("fedx"))).isLessThan(0.3f);
      assertThat(Floats.length(vectors.vector("abcx"))).isCloseTo(1, within(0.3f));
      assertThat(Floats.length(vectors.vector("the"))).isLessThan(0.3f);

      float[][] projected =
          Projection.storedIn(vectors.table()).apply(teacher.embed(List.of("abcx")));
      assertThat(cosine(projected[0], vectors.vector("abcx"))).isGreaterThan(0.9f);
    }
  }

  @Test
  void aSecondRunEmbedsNothingAndWritesTheSameBytes() throws IOException {
    distil("first.bin");
    int embedded = teacher.textsEmbedded;
    distil("second.bin");

    assertThat(teacher.textsEmbedded).isEqualTo(embedded);
    assertThat(folder.resolve("second.bin")).hasSameBinaryContentAs(folder.resolve("first.bin"));
  }

  private double distil(String name) throws IOException {
    Random random = new Random(1);
    List<String> texts =
        Stream.generate(() -> Stream.generate(() -> word(random)).limit(4).collect(joining(" ")))
            .limit(3000)
            .toList();
    return new Distillation(teacher, folder.resolve("cache"))
        .run(List.of(texts), 0, folder.resolve(name));
  }

  private static String word(Random random) {
    String stem = random.ints(3, 'a', 'g').mapToObj(Character::toString).collect(joining());
    return random.nextInt(8) == 0 ? "the" : stem + (random.nextBoolean() ? "x" : "y");
  }
}
