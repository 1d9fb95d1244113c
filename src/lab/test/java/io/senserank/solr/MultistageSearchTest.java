package io.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.senserank.SenseRank;
import io.senserank.local.Configset;
import io.senserank.local.LocalSolr;
import io.senserank.multistage.WithModels;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

@WithModels
class MultistageSearchTest {
  private static final String QUERY = "How do I buy a cheap car?";
  private static final String TEXT = "text=" + QUERY;
  private static final String SEARCH = "q={!sense f=question measure=multistage v=$text}";
  private static final Map<String, String> QUESTIONS = new LinkedHashMap<>();

  private static LocalSolr local;
  private static Endpoint solr;

  @BeforeAll
  static void start() throws Exception {
    QUESTIONS.put("best", "How can I purchase a cheap automobile?");
    for (int i = 0; i < 30; i++) {
      QUESTIONS.put("q" + i, "Why does my" + " old".repeat(i % 5) + " car need " + i + " tyres?");
    }
    QUESTIONS.put("long", report("volcano", 1500));
    QUESTIONS.put("huge", report("glacier", 9000));
    local = LocalSolr.standalone();
    local.create("questions", Configset.shipped());
    solr = new Endpoint(local.url() + "/questions");
    solr.update(
            QUESTIONS.entrySet().stream()
                .map(entry -> Map.of("id", entry.getKey(), "question", entry.getValue()))
                .toList())
        .ok();
  }

  @AfterAll
  static void stop() throws Exception {
    local.close();
  }

  @Test
  void itReordersTheBestTenBySenseWithTheLibrarysScores() {
    Answer answer = solr.select(SEARCH, TEXT, "rows=100");
    List<String> bySense =
        solr.select("q={!sense context=false f=question v=$text}", TEXT, "rows=10").ids();
    assertThat(answer.ids()).hasSize(10).startsWith("best").hasSameElementsAs(bySense);
    answer.scores().forEach((id, score) -> assertThat(score).isEqualTo(expected(id)));
  }

  @Test
  void theRerankerTheFunctionAndTheExplanationAgree() {
    JsonNode best =
        solr.select(
                "q=id:(best q*)",
                "rq={!sense_rerank f=question measure=multistage v=$text}",
                TEXT,
                "fl=id,score,f:sense(question,$text,multistage),why:[sense]")
            .docs()
            .get(0);
    assertThat(List.of(best.get("score"), best.get("f"), best.at("/why/score")))
        .extracting(JsonNode::floatValue)
        .containsOnly(expected("best"));
    assertThat(best.at("/why/features").has("verb nodes")).isTrue();
  }

  @Test
  void timeAllowedStopsItWithinOneLongDocument() {
    solr.select(SEARCH, TEXT).ok();
    Answer answer = solr.select(SEARCH, "text=volcano", "timeAllowed=300");
    assertThat(answer.ok().at("/responseHeader/partialResults").asBoolean()).isTrue();
    assertThat(answer.ids()).isEmpty();
  }

  @Test
  void aDocumentTooLongToParseIsRefused() {
    assertThat(solr.select(SEARCH, "text=glacier").refusal()).contains("work budget");
  }

  private static float expected(String id) {
    return SenseRank.bundled().withMeasure("multistage").score(QUERY, QUESTIONS.get(id));
  }

  private static String report(String subject, int sentences) {
    return IntStream.range(0, sentences)
        .mapToObj(i -> "The " + subject + " was seen by " + i + " people on that morning.")
        .collect(Collectors.joining(" "));
  }
}
