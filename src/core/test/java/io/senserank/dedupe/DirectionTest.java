package io.senserank.dedupe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DirectionTest {
  @ParameterizedTest
  @ValueSource(ints = {256, 300})
  void theCosineIsCloseToThePlainOneAndUnbiased(int dimensions) {
    Random random = new Random(dimensions);
    double errors = 0;
    for (int trial = 0; trial < 500; trial++) {
      double shared = random.nextDouble(-1, 2);
      int[] a = new int[dimensions];
      int[] b = new int[dimensions];
      Arrays.setAll(a, i -> (int) (3000 * random.nextGaussian()));
      Arrays.setAll(b, i -> (int) (shared * a[i] + 2000 * random.nextGaussian()));
      double plain = dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));

      double quick = new Direction(a).cosine(new Direction(b));

      assertThat(quick).isCloseTo(plain, within(0.04));
      errors += quick - plain;
    }
    assertThat(errors / 500).isCloseTo(0, within(0.002));
  }

  @Test
  void onlyZerosHaveNoDirection() {
    assertThat(new Direction(new int[] {0, 0}).isNone()).isTrue();
    assertThat(new Direction(new int[] {0, -1}).isNone()).isFalse();
  }

  private static double dot(int[] a, int[] b) {
    return IntStream.range(0, a.length).mapToDouble(i -> (double) a[i] * b[i]).sum();
  }
}
