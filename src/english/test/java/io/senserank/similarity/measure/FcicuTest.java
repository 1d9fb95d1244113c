package io.senserank.similarity.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.senserank.Samples;
import io.senserank.SenseRank;
import io.senserank.similarity.Explanation;
import io.senserank.text.word.Passage;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FcicuTest {
  private final SenseRank kernel = Samples.RANK.withMeasure("kernel");
  private final SenseRank alignment = Samples.RANK.withMeasure("alignment");

  @Test
  void anIdiomAlignsWithItsSynonym() {
    Explanation why = kernel.explain("He kicked the bucket", "He died");
    assertThat(why.links())
        .singleElement()
        .satisfies(
            link -> {
              assertThat(link.query().text()).isEqualTo("kicked the bucket");
              assertThat(link.text().text()).isEqualTo("died");
            });
    // The kernel is 1, and "die" shares no letter pair with "kick" or "bucket".
    assertThat(why.score()).isEqualTo(0.5f);
  }

  @Test
  void oneSharedWordOfTwoAndOne() {
    // No two of these words share a letter pair, so soft cardinality is 2 * 1 / (2 + 1).
    assertThat(alignment.score("dog fish", "dog")).isCloseTo(2f / 3, within(1e-6f));
    // The vectors are (1, 1) and (1, 0).
    assertThat(kernel.score("dog fish", "dog"))
        .isCloseTo((float) (1 / Math.sqrt(2) + 2.0 / 3) / 2, within(1e-6f));
  }

  @Test
  void aSynonymIsTwoDimensionsOfTheKernel() {
    // Over (dog, car, automobile, fish) the vectors are (1, 1, 1, 0) and (1, 1, 1, 1).
    assertThat(
            kernel.explain("dog car", "dog automobile fish").contributions().get("string kernel"))
        .isCloseTo(3 / Math.sqrt(3 * 4) / 2, within(1e-6));
  }

  @Test
  void siblingsOverlapAndAKindAndItsParentDoNot() {
    assertThat(kernel.explain("Monday", "Friday").links())
        .extracting(Explanation.Link::score)
        .containsExactly(1f);
    assertThat(kernel.explain("dog", "poodle").links()).isEmpty();
  }

  @Test
  void anUnknownWordMatchesItself() {
    assertThat(kernel.score("the qzxv", "a qzxv")).isCloseTo(1, within(1e-6f));
  }

  @Test
  void theFastScorersEqualThePrintedEquations() {
    Random random = new Random(1);
    int checked = 0;
    for (int round = 0; round < 3000; round++) {
      String a = Samples.text(random);
      String b = Samples.text(random);
      Passage first = Samples.passage(a);
      Passage second = Samples.passage(b);
      if (first.units() == first.size() && second.units() == second.size()) {
        PlainFcicu plain = new PlainFcicu(first, second);
        assertThat(kernel.score(a, b))
            .as(a + " | " + b)
            .isCloseTo((float) plain.run1(), within(1e-5f));
        assertThat(alignment.score(a, b))
            .as(a + " | " + b)
            .isCloseTo((float) plain.run2(), within(1e-5f));
        checked++;
      }
    }
    assertThat(checked).isGreaterThan(1000);
  }
}
