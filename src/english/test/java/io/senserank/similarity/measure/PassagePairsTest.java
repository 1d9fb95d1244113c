package io.senserank.similarity.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.senserank.Samples;
import io.senserank.text.token.StoredPost;
import io.senserank.text.token.StoredText;
import io.senserank.text.word.Passage;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PassagePairsTest {
  private final Random random = new Random(6);

  @Test
  void longTextsScoreSymmetricallyAndNearlyAsIfAllPairsWereAligned() {
    double lost = 0;
    int rounds = 150;
    for (int round = 0; round < rounds; round++) {
      String a = questions(round % 3 == 0 ? 1 : 12);
      String b = questions(12 + random.nextInt(20));
      float score = scorer(a).score(StoredText.of(b));
      double plain = Math.max(meanOfBest(a, b), meanOfBest(b, a));
      assertThat(scorer(b).score(StoredText.of(a))).isCloseTo(score, within(1e-4f));
      assertThat(scorer(a).explain(StoredText.of(b)).score()).isEqualTo(score);
      assertThat((double) score).isBetween(plain - 0.1, plain + 1e-4);
      lost += plain - score;
    }
    assertThat(lost / rounds).isLessThan(0.015);
  }

  @Test
  void aPassageIsFoundAmongAnyNumberOfItsLookAlikes() {
    String question = "How do I convert a photo to a drawing?";
    String lookAlikes = "How do I convert a drawing to a photo? ".repeat(10);
    assertThat(scorer(question).score(StoredText.of(lookAlikes + question + " " + lookAlikes)))
        .isEqualTo(1);
  }

  private static PairScorer scorer(String query) {
    return Samples.RANK.comparison().byPassages(StoredPost.of(query));
  }

  private String questions(int count) {
    return random
        .ints(count, 0, Samples.QUESTIONS.size())
        .mapToObj(Samples.QUESTIONS::get)
        .collect(Collectors.joining(" "));
  }

  private static double meanOfBest(String from, String among) {
    List<Passage> others = Passage.allOf(StoredText.of(among), Samples.ENGLISH);
    double sum = 0;
    int tokens = 0;
    for (Passage passage : Passage.allOf(StoredText.of(from), Samples.ENGLISH)) {
      Measure.Scorer scorer = Samples.RANK.comparison().measure().against(passage, 1000);
      sum += passage.size() * others.stream().mapToDouble(scorer::score).max().orElseThrow();
      tokens += passage.size();
    }
    return sum / tokens;
  }
}
