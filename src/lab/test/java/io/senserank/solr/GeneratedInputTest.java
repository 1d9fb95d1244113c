package io.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.SenseRank;
import io.senserank.eval.speed.SolrProcess;
import io.senserank.text.token.Tokenizer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded odd input, in a Solr with a 512 MB heap: an answer or a refusal, never a failure. */
@Timeout(300)
class GeneratedInputTest {
  private static final List<String> PIECES =
      List.of(
          "car",
          "buy",
          "not",
          "C++",
          "node.js",
          "3.11",
          "1e999",
          "can't",
          "kick the bucket",
          "org.a.Foo",
          "İ",
          "ß",
          "ﬃ",
          "ﷺ",
          "\u200d",
          "\u0301",
          "<b>",
          "</",
          "<!--",
          "&amp;",
          "&#x110000;",
          "<script>",
          ".",
          "?",
          "-",
          "'",
          "\"",
          "\\",
          "\n",
          "\t",
          "{!",
          "}",
          "$",
          "${",
          "*",
          "http://a.b/c?d=e",
          "99999999999999999999",
          "twenty",
          "one");
  private static final List<String> OPTIONS =
      List.of(
          "f",
          "body",
          "bodyField",
          "context",
          "measure",
          "depth",
          "minScore",
          "lang",
          "partial",
          "like",
          "preFilter",
          "includeTags",
          "excludeTags");
  private static final List<String> VALUES =
      List.of(
          "",
          "0",
          "1",
          "-1",
          "0.5",
          "2000000000",
          "true",
          "en",
          "kernel",
          "body",
          "body^1e-40",
          "question^2,wordings",
          "^",
          ",",
          "*:*");
  private static final List<String> MEASURES = List.of("sense", "duplicate", "kernel", "alignment");

  private static SolrProcess process;
  private static Endpoint solr;

  @BeforeAll
  static void start() throws Exception {
    process = new SolrProcess(List.of());
    solr = new Endpoint(process.create("odd", Forum.configset())).with("expandMacros=false");
  }

  @AfterAll
  static void stop() throws IOException {
    process.close();
  }

  @BeforeEach
  void empty() {
    solr.update(Map.of("delete", Map.of("query", "*:*"))).ok();
  }

  @Test
  void anyTextIsIndexedFoundAndScoredAsTheLibraryScoresIt() {
    Random random = new Random(1);
    List<String> texts = Stream.generate(() -> text(random)).limit(300).toList();
    solr.update(
            IntStream.range(0, texts.size())
                .mapToObj(
                    i ->
                        Map.of(
                            "id",
                            i,
                            "question",
                            texts.get(i),
                            "wordings",
                            List.of(texts.get(i), ""),
                            "plain_t",
                            texts.get(i)))
                .toList())
        .ok();
    for (int i = 0; i < texts.size(); i++) {
      String query = texts.get(i);
      String measure = MEASURES.get(i % MEASURES.size());
      boolean partial = i % 5 == 0;
      SenseRank rank = SenseRank.bundled().withMeasure(measure).withPartial(partial);
      Answer answer =
          solr.select(
              "q={!sense v=$t}",
              "t=" + query,
              "sense.measure=" + measure,
              "sense.partial=" + partial,
              "sense.context=false",
              "rows=3",
              "hl=true",
              "debug=results",
              "fl=id,score,[sense],many:sense(wordings,$t),stored:sense(plain_t,$t)");
      assertThat(answer.scores())
          .as(query)
          .isEqualTo(answer.numbers("many"))
          .isEqualTo(answer.numbers("stored"))
          .allSatisfy(
              (id, score) ->
                  assertThat(score)
                      .isBetween(0f, 1f)
                      .isEqualTo(rank.score(query, texts.get(Integer.parseInt(id)))));
      assertThat(answer.ids().isEmpty()).as(query).isEqualTo(Tokenizer.tokens(query).isEmpty());
      Answer asPost =
          solr.select(
              "q={!sense bodyField=wordings v=$t}",
              "t=" + query,
              "sense.body=" + texts.get(texts.size() - 1 - i),
              "sense.measure=" + measure,
              "rows=2",
              "hl=true",
              "fl=id,score,why:[sense]");
      assertThat(asPost.docs())
          .as(query)
          .allSatisfy(hit -> assertThat(hit.at("/why/score")).isEqualTo(hit.get("score")));
    }
  }

  @Test
  void anyOptionsAreAnsweredOrRefused() {
    solr.update(
            List.of(
                Map.of("id", "1", "question", "buy a car", "body", "car"),
                Map.of("id", "0", "question", "car")))
        .ok();
    Random random = new Random(2);
    for (int i = 0; i < 1000; i++) {
      List<String> params = new ArrayList<>();
      for (int left = random.nextInt(3); left >= 0; left--) {
        params.add(
            "sense."
                + pick(OPTIONS, random)
                + "="
                + (random.nextInt(4) == 0 ? text(random) : pick(VALUES, random)));
      }
      params.add(
          pick(List.of("q={!sense}", "rq={!sense_rerank}"), random)
              + pick(List.of("", "car"), random));
      Answer answer =
          solr.with(params.toArray(String[]::new)).select("q=*:*", "fl=id,score,[sense]");
      assertThat(answer.status()).as("%s: %s", params, answer).isIn(200, 400);
    }
  }

  @ParameterizedTest
  @MethodSource
  void aHugeTextIsIndexedAndSearched(String unit, int length) {
    String text = unit.repeat(length / unit.length());
    solr.update(
            List.of(
                Map.of("id", "1", "body", text, "wordings", text),
                Map.of("id", "2", "body", "car")))
        .ok();
    for (String query :
        List.of(
            "q={!sense f=body,wordings v=$t}",
            "q={!sense f=body like=1}",
            "rq={!sense_rerank f=wordings}car")) {
      Answer answer =
          solr.select(query, "q=*:*", "t=" + text.substring(0, 200), "fl=id,score,[sense]");
      assertThat(answer.scores().values()).allMatch(score -> score >= 0 && score <= 1);
    }
  }

  static Stream<Object[]> aHugeTextIsIndexedAndSearched() {
    return Stream.concat(
        Stream.<Object[]>of(new Object[] {"a", 40_000}),
        Stream.of("a", "my car is not old ", "a.b-", "7,", "<a ", "ﷺ", "🙂", "漢")
            .map(unit -> new Object[] {unit, 1_000_000}));
  }

  private static String text(Random random) {
    StringBuilder text = new StringBuilder();
    for (int left = random.nextInt(random.nextInt(10) == 0 ? 200 : 12); left > 0; left--) {
      int character = random.nextInt(random.nextBoolean() ? 0x800 : 0x20000);
      if (random.nextBoolean() || Character.getType(character) == Character.SURROGATE) {
        text.append(pick(PIECES, random));
      } else {
        text.appendCodePoint(character);
      }
      text.append(random.nextBoolean() ? " " : "");
    }
    return text.toString();
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
