package io.senserank.multistage;

import static io.senserank.multistage.Written.BUNDLED;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.senserank.multistage.feature.Feature;
import io.senserank.similarity.Explanation;
import io.senserank.similarity.measure.Comparison;
import io.senserank.similarity.measure.PairScorer;
import io.senserank.text.token.StoredText;
import io.senserank.text.word.Vocabulary;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The shipped model around a parser that needs no models. */
class MultistageTest {
  private static final Vocabulary ENGLISH = Vocabulary.of(BUNDLED, "en");
  private static final Comparison COMPARISON =
      new Comparison(
          "multistage",
          new Multistage(ENGLISH, Written.FLAT, Model.of(BUNDLED)),
          ENGLISH,
          ENGLISH,
          false);

  @Test
  void theExplanationListsEveryFeatureAndAddsUpToTheScore() {
    PairScorer scorer = against("London buys cheap cars");
    Explanation why = scorer.explain(StoredText.of("The UK purchased a piano"));
    assertThat(why.features()).hasSize(Feature.COUNT).containsEntry("stage 1 jaccard", 0.0);
    assertThat(why.links())
        .extracting(Explanation.Link::reason)
        .contains("capital", "shared sense");
    assertThat(why.contributions())
        .containsOnlyKeys("typical pair", "overlap", "cosines", "syntax", "differences");
    assertThat(why.contributions().values().stream().mapToDouble(Double::doubleValue).sum())
        .isCloseTo(scorer.score(StoredText.of("The UK purchased a piano")), within(1e-6));
  }

  @Test
  void aTextScoresOneAgainstItself() {
    assertThat(score("Who are you?", "who are you")).isEqualTo(1);
  }

  @Test
  void scoresAreSymmetricAndWithinRange() {
    List<String> words =
        List.of(
            ("the a not why dog dogs cat car automobile buy purchase New York UK London British 7"
                    + " seven give up quit railway station C++ % 😀 goverment government")
                .split(" ", -1));
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      String first = randomText(words, random);
      String second = randomText(words, random);
      assertThat(score(first, second))
          .as("%s | %s", first, second)
          .isBetween(0f, 1f)
          .isCloseTo(score(second, first), within(1e-4f));
    }
  }

  @Test
  void anotherLanguageIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MultistageAddOn.checkLanguage("es"))
        .withMessageContainingAll("only English", "'es'", "'sense'");
  }

  private static String randomText(List<String> words, Random random) {
    return random
        .ints(1 + random.nextInt(12), 0, words.size())
        .mapToObj(words::get)
        .collect(joining(" "));
  }

  private static float score(String query, String text) {
    return against(query).score(StoredText.of(text));
  }

  private static PairScorer against(String query) {
    return COMPARISON.against(StoredText.of(query));
  }
}
