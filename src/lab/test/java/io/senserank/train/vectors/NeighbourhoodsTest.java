package io.senserank.train.vectors;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NeighbourhoodsTest {
  @Test
  void distantClustersAreNeverMixed() {
    Random random = new Random(1);
    float[][] vectors = new float[512][];
    Arrays.setAll(vectors, i -> new float[] {random.nextFloat(), 100 * (i % 4)});

    assertThat(Neighbourhoods.of(vectors, random))
        .hasSize(4)
        .allSatisfy(
            group -> assertThat(Arrays.stream(group).map(i -> i % 4).distinct()).hasSize(1));
  }

  @Test
  void identicalVectorsEachLandInOneSmallGroup() {
    List<int[]> groups = Neighbourhoods.of(new float[1001][2], new Random(1));

    assertThat(groups).allSatisfy(group -> assertThat(group).hasSizeBetween(64, 128));
    assertThat(groups.stream().flatMapToInt(Arrays::stream).sorted().toArray())
        .isEqualTo(IntStream.range(0, 1001).toArray());
  }
}
