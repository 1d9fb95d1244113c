package io.senserank.multistage.sentence;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.SenseRank;
import io.senserank.SharedData;
import io.senserank.files.Pair;
import io.senserank.files.PairFile;
import io.senserank.multistage.WithModels;
import io.senserank.multistage.sentence.Parser.Node;
import io.senserank.text.token.Token;
import io.senserank.text.token.Tokenizer;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@WithModels
class CoreNlpTest {
  private static final Map<String, Double> PUBLISHED =
      Map.of(
          "answer-answer", 0.553,
          "headlines", 0.825,
          "plagiarism", 0.826,
          "postediting", 0.838,
          "question-question", 0.599);

  private final SenseRank multistage = SenseRank.bundled().withMeasure("multistage");

  @Test
  void headsCountTokensAcrossPunctuationAndSentences() {
    List<Node> nodes = parse("Yesterday, Mr. Obama visited Paris. He bought cheese.");
    assertThat(nodes.subList(2, 8))
        .containsExactly(
            new Node("NNP", 3, "nsubj", "PERSON"),
            new Node("VBD", Parser.ROOT, "root", "O"),
            new Node("NNP", 3, "obj", "LOCATION"),
            new Node("PRP", 6, "nsubj", "O"),
            new Node("VBD", Parser.ROOT, "root", "O"),
            new Node("NN", 6, "obj", "O"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"%", "😀 < > &", "a_b a/b _x_ C++ 1/2", "ما هذا؟ 中文", "I. I. I. U.S. x"})
  void oddTextGetsANodeForEachToken(String text) {
    assertThat(parse(text)).hasSameSizeAs(Tokenizer.tokens(text));
    assertThat(multistage.score(text, "a bigger dog")).isBetween(0f, 0.5f);
  }

  @Test
  void threadsThatShareTheModelsAgreeWithOne() {
    List<List<String>> sentences =
        IntStream.range(0, 200)
            .mapToObj(
                i ->
                    Tokenizer.tokens("Ann sold " + i + " very".repeat(i % 9) + " old cars in Rome"))
            .map(tokens -> tokens.stream().map(Token::text).toList())
            .toList();
    assertThat(sentences.parallelStream().map(CoreNlp.load()::annotate).toList())
        .isEqualTo(sentences.stream().map(CoreNlp.load()::annotate).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          Sarkozy announces re-election bid | France's Nicolas Sarkozy makes his reelection bid official | Military plane crashes in south France | Military plane crashes in southeastern Turkey, 1 dead
          how is this possible? | how is that possible? | I love cats | I love dogs
          Ten people killed in twin blasts in Nigeria | Ten killed in new blast in Nigeria | Ten people killed in twin blasts in Nigeria | Ten killed in new blast in Russia
          my mother cooks amazing | my mother cooks well | my mother cooks amazing | the notebook of my mother
          """)
  void thePapersExamplesComeOutInItsOrder(String a, String nearA, String b, String farFromB) {
    assertThat(multistage.score(a, nearA)).isGreaterThan(multistage.score(b, farFromB));
  }

  @Test
  void sts2016IsAtLeastAsGoodAsPublished() throws IOException {
    double sum = 0;
    int count = 0;
    for (Map.Entry<String, Double> track : PUBLISHED.entrySet()) {
      List<Pair> pairs =
          PairFile.readLabelled(SharedData.path("data/sts/test/2016." + track.getKey() + ".tsv"));
      double r =
          new PearsonsCorrelation()
              .correlation(
                  pairs.stream()
                      .mapToDouble(p -> multistage.score(p.first(), p.second()))
                      .toArray(),
                  pairs.stream().mapToDouble(p -> p.label().orElseThrow()).toArray());
      assertThat(r).as(track.getKey()).isGreaterThan(track.getValue() - 0.02);
      sum += r * pairs.size();
      count += pairs.size();
    }
    assertThat(sum / count).isGreaterThan(0.745);
  }

  private static List<Node> parse(String text) {
    return CoreNlp.load().parser().parse(Tokenizer.tokens(text));
  }
}
