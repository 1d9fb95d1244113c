package io.senserank.train.post;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.senserank.train.post.LinearFit.Example;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LinearFitTest {
  @Test
  void findsTheWeightsThatMadeTheLabelsFromAPriorFarAway() {
    Random random = new Random(1);
    List<List<Example>> groups = new ArrayList<>();
    for (int i = 0; i < 20_000; i++) {
      float x = (float) random.nextGaussian();
      boolean right = random.nextDouble() < 1 / (1 + Math.exp(1 - 2 * x));
      groups.add(new Example(new float[] {1, x, 0}, right).asVerdict());
    }
    assertThat(LinearFit.fit(groups, new double[] {9, -9, 5}, new double[] {0.01, 0.01, 0.01}))
        .containsExactly(new double[] {-1, 2, 5}, within(0.06));
  }

  @Test
  void thePullHoldsAWeightThatOneSearchWouldSendToInfinity() {
    List<Example> search =
        List.of(new Example(new float[] {1}, true), new Example(new float[] {0}, false));
    double weight = LinearFit.fit(List.of(search), new double[1], new double[] {1})[0];
    assertThat(weight).isCloseTo(1 / (1 + Math.exp(weight)), within(1e-3));
  }
}
