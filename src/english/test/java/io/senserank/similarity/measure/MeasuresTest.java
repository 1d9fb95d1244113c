package io.senserank.similarity.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.senserank.Samples;
import io.senserank.SenseRank;
import io.senserank.similarity.Explanation;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for every measure. */
class MeasuresTest {
  private static final String FILLER = "Our office moved to a new building last spring. ";

  static Stream<SenseRank> measures() {
    return Stream.of("sense", "duplicate", "kernel", "alignment").map(Samples.RANK::withMeasure);
  }

  @ParameterizedTest
  @MethodSource("measures")
  void scoresAreBoundedSymmetricAndExplained(SenseRank rank) {
    Random random = new Random(2);
    for (int round = 0; round < 1500; round++) {
      String a = Samples.text(random);
      String b = Samples.text(random);
      float score = rank.score(a, b);
      Explanation why = rank.explain(a, b);
      assertThat(score).as(a + " | " + b).isBetween(0f, 1f).isEqualTo(why.score());
      assertThat(rank.score(b, a)).as(a + " | " + b).isCloseTo(score, within(1e-4f));
      assertThat(why.contributions().values().stream().mapToDouble(part -> part).sum())
          .isCloseTo(score, within(1e-4));
      assertThat(rank.score(a, a)).as(a).isEqualTo(1);
    }
  }

  @ParameterizedTest
  @MethodSource("measures")
  void oneTableForManyTextsGivesTheScoresOfSinglePairs(SenseRank rank) {
    Random random = new Random(3);
    List<String> texts = Stream.generate(() -> Samples.text(random)).limit(200).toList();
    for (String query : texts.subList(0, 8)) {
      float[] scores = rank.scores(query, texts);
      for (int i = 0; i < scores.length; i++) {
        assertThat(scores[i]).isEqualTo(rank.score(query, texts.get(i)));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("measures")
  void textsWithoutWordsScoreZeroAndStopWordsMatchThemselves(SenseRank rank) {
    assertThat(rank.score("", "car")).isZero();
    assertThat(rank.score("car", "?!")).isZero();
    assertThat(rank.explain("", "").links()).isEmpty();
    assertThat(rank.score("Who are you?", "who are you")).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"kernel, 1", "alignment, 1", "sense, 0.8"})
  void aQuestionFindsTheBestPassageOfALongText(String measure, float share) {
    SenseRank rank = Samples.RANK.withMeasure(measure);
    String passage = "The printer jams on thick paper. ";
    String text = FILLER.repeat(6) + passage + FILLER.repeat(6);
    Explanation why = rank.explain("Why does my printer jam?", text);
    assertThat(why.score()).isEqualTo(share * rank.score("Why does my printer jam?", passage));
    assertThat(why.passage().start()).isEqualTo(text.indexOf(passage));
    assertThat(rank.score(text, text)).isEqualTo(1);
  }

  @ParameterizedTest
  @MethodSource("measures")
  void aHalfTypedQueryIsNotPunishedForWhatIsMissing(SenseRank rank) {
    String question = "How do I reset my password without access to my email?";
    SenseRank typing = rank.withPartial(true);
    assertThat(typing.score("How do I reset my passw", question))
        .isGreaterThan(0.7f)
        .isGreaterThan(rank.score("How do I reset my passw", question))
        .isGreaterThan(typing.score("How do I reset my passw", "How do I reset my router?"))
        .isEqualTo(typing.explain("How do I reset my passw", question).score());
  }

  @Test
  void aCompleteLastWordKeepsItsSensesWhileTyping() {
    String query = "Where can I purchase an inexpensive automobile";
    SenseRank typing = Samples.RANK.withPartial(true);
    Explanation why = typing.explain(query, "How do I buy a cheap car?");
    assertThat(why.score())
        .isEqualTo(typing.score(query, "How do I buy a cheap car?"))
        .isGreaterThan(typing.score(query, "Where can I purchase a gift card?"));
    assertThat(why.links()).anyMatch(link -> link.text().text().equals("car"));
  }

  @Test
  void anUnknownMeasureIsNamedWithTheChoices() {
    assertThatThrownBy(() -> Samples.RANK.withMeasure("cosine"))
        .hasMessageContainingAll("cosine", "kernel");
  }
}
