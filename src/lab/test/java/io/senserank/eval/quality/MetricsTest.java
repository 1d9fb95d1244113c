package io.senserank.eval.quality;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.senserank.eval.HalfTyped;
import io.senserank.eval.SelectClient.Hit;
import io.senserank.eval.quality.PrecisionRecall.Flag;
import io.senserank.eval.quality.PrecisionRecall.Point;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MetricsTest {
  private static final PrecisionRecall CURVE =
      new PrecisionRecall(
          List.of(
              new Flag(0.6, true), new Flag(0.9, true), new Flag(0.6, false), new Flag(0.2, false)),
          4);

  @Test
  void equalScoresAreFlaggedTogether() {
    assertThat(CURVE.at(0.5)).isEqualTo(new Point(0.6, 2.0 / 3, 0.5));
    assertThat(CURVE.atPrecision(0.9)).isEqualTo(new Point(0.9, 1, 0.25));
    assertThat(CURVE.averagePrecision()).isCloseTo(0.25 + 0.25 * 2 / 3, within(1e-9));
  }

  @Test
  void aThresholdAboveEveryScoreRecallsNothing() {
    assertThat(CURVE.at(0.95).recall()).isZero();
  }

  @Test
  void ndcgComparesWithTheBestPossibleRanking() {
    Answer answer =
        new Answer(List.of(new Hit("x", 3), new Hit("y", 2), new Hit("a", 1)), Set.of("a", "b"));
    assertThat(answer.ndcg()).isCloseTo(0.5 / (1 + 0.63093), within(1e-5));
    assertThat(answer.precisionAt1()).isZero();
    assertThat(answer.anyRelevant()).isOne();
  }

  @Test
  void correlationsAreAveragedByTheirNumberOfPairs() {
    Correlation rising =
        Correlation.of(new double[] {1, 2, 3, 4, 5, 6}, new double[] {2, 4, 6, 8, 10, 12}, 1);
    Correlation falling = Correlation.of(new double[] {1, 2}, new double[] {2, 1}, 2);
    assertThat(rising.weightedMean(falling).text()).isEqualTo("0.500 (0.500 to 0.500)");
  }

  @Test
  void aHalfTypedQuestionEndsInsideAWord() {
    assertThat(HalfTyped.of("How do I repair a bicycle tyre at home?"))
        .isEqualTo("How do I repair a bicycle ty");
    assertThat(HalfTyped.of("Why?")).isEqualTo("Wh");
  }
}
