package io.senserank.solr.contract;

import static io.senserank.solr.Forum.BROAD;
import static io.senserank.solr.Forum.TEXT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.senserank.solr.Answer;
import io.senserank.solr.Endpoint;
import io.senserank.solr.Forum;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The site's own scores and boosts take part in the ranking. */
interface SiteRankingContract extends Deployment {
  private Endpoint keywords() {
    return forum()
        .with("defType=edismax", "qf=plain_t", "q=" + BROAD, "boost=log(sum(votes_i,10))")
        .with("t=" + TEXT, "rows=500");
  }

  @ParameterizedTest
  @CsvSource({
    "reRankWeight=3, 1, 3, 0",
    "reRankOperator=add, 1, 2, 0",
    "reRankWeight=0, 1, 0, 0",
    "reRankOperator=multiply reRankWeight=4, 0, 0, 4",
    "reRankOperator=REPLACE reRankWeight=5, 0, 5, 0"
  })
  default void theRerankerCombinesTheScoresAsSolrsDoes(
      String options, float ofMain, float ofSense, float ofProduct) {
    Map<String, Float> main = keywords().select().scores();
    Map<String, Float> sense = keywords().select("rq={!sense_rerank depth=9 v=$t}").scores();
    Endpoint combined = keywords().with("rq={!sense_rerank reRankDocs=9 " + options + " v=$t}");
    Answer answer = combined.select("debug=results", "debug.explain.structured=true");

    assertThat(answer.scores()).hasSameSizeAs(main);
    Forum.assertNeverRise(answer);
    answer
        .scores()
        .forEach(
            (id, score) -> {
              float expected =
                  ofMain * main.get(id)
                      + ofSense * sense.get(id)
                      + ofProduct * main.get(id) * sense.get(id);
              assertThat(score).isCloseTo(expected, within(1e-4f));
              assertThat(answer.json().at("/debug/explain/" + id + "/value").floatValue())
                  .isCloseTo(expected, within(1e-4f));
            });
    assertThat(combined.select("sort=votes_i asc").scores()).isEqualTo(answer.scores());
  }

  @ParameterizedTest
  @ValueSource(strings = {"lucene", "edismax", "dismax", "sense"})
  default void aRerankerWithoutATextTakesAPlainQuery(String parser) {
    Endpoint solr = forum().with("defType=" + parser, "q=How do I buy a cheap car");
    assertThat(solr.select("rq={!sense_rerank f=question}").scores())
        .isEqualTo(solr.select("rq={!sense_rerank f=question v=$q}").scores())
        .hasEntrySatisfying("q1", score -> assertThat(score).isGreaterThan(0.9f));
  }

  @ParameterizedTest
  @CsvSource({
    "lucene, forum_s:f1",
    "lucene, car -cheap",
    "lucene, car AND cheap",
    "lucene, {!term f=id}q1",
    "edismax, *:*",
    "edismax, plain_t:car"
  })
  default void aRerankerWithoutATextRefusesAQueryWithSyntax(String parser, String query) {
    assertThat(forum().select("defType=" + parser, "q=" + query, "rq={!sense_rerank}").refusal())
        .contains("v=$text");
  }

  @Test
  default void boostsChangeTheScoreButNotMinScoreOrTheReasons() {
    Endpoint solr = forum().with("q=" + TEXT, "sense.minScore=0.2", "fl=id,score,why:[sense]");
    Map<String, Float> plain = solr.ask("/similar", "rows=200").scores();
    Answer boosted =
        solr.ask(
            "/similar",
            "rows=200",
            "bf=votes_i^0.01 3",
            "bq=forum_s:f1^=2",
            "boost=0.001",
            "boost=sum(votes_i,1)");

    assertThat(boosted.ids()).hasSizeGreaterThan(1).hasSameElementsAs(plain.keySet());
    Forum.assertNeverRise(boosted);
    for (JsonNode hit : boosted.docs()) {
      String id = hit.get("id").asText();
      int votes = Forum.votes(id);
      float sum = plain.get(id) + 0.01f * votes + 3 + (Forum.forumOf(id).equals("f1") ? 2 : 0);
      assertThat(hit.get("score").floatValue())
          .isCloseTo(sum * 0.001f * (votes + 1), within(1e-4f));
      assertThat(hit.at("/why/score").floatValue()).isEqualTo(plain.get(id));
    }
  }

  @Test
  default void theRequestsBoostAppliesOnceAndOnlyToTheMainQuery() {
    Endpoint solr = forum().with("s={!sense}" + TEXT, "boost=2");
    float score = solr.select("q={!query v=$s}").scores().get("q1");
    assertThat(score).isEqualTo(forum().select(Forum.SENSE).scores().get("q1"));
    assertThat(solr.select(Forum.SENSE).scores()).containsEntry("q1", 2 * score);
    assertThat(solr.select("q={!sense boost=4}" + TEXT).scores()).containsEntry("q1", 4 * score);
    assertThat(solr.select("q={!boost b=$boost v=$s}").scores()).containsEntry("q1", 2 * score);
  }
}
