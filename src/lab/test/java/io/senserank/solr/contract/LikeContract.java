package io.senserank.solr.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.senserank.solr.Answer;
import io.senserank.solr.Endpoint;
import io.senserank.solr.Forum;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A document as the query. */
interface LikeContract extends Deployment {
  @ParameterizedTest
  @ValueSource(strings = {"q1", "q2", "q3", "q4", "q5", "q6"})
  default void likeEqualsTheDocumentsTextLessTheDocument(String id) {
    // Solr breaks ties between shards by the replicas that it happened to ask.
    Endpoint deep =
        forum()
            .with("sense.depth=1000", "fl=id,score,question,why:[sense]", "sort=score desc,id asc");
    // The statistics of a search by like leave its own document out, so only pairs score the same.
    Endpoint byPair = deep.with("sense.context=false");
    String[] text = {"q=" + Forum.questions().get(id), "fq=-id:" + id};
    Answer byText = byPair.ask("/similar", text);

    assertThat(byText.ids()).isNotEmpty();
    assertThat(byPair.ask("/similar", "sense.like=" + id).docs()).isEqualTo(byText.docs());
    assertThat(byPair.select("q={!sense f=unstored like=" + id + "}").scores())
        .isEqualTo(byText.scores());
    assertThat(deep.ask("/similar", "sense.like=" + id).docs().at("/0/score").floatValue())
        .isCloseTo(deep.ask("/similar", text).docs().at("/0/score").floatValue(), within(0.05f));
  }

  @Test
  default void theRerankerLeavesTheDocumentOutToo() {
    Answer answer = forum().select("q=car", "rq={!sense_rerank f=plain_t like=q1}");
    assertThat(answer.scores())
        .doesNotContainKey("q1")
        .containsEntry("q2", Forum.score("sense", Forum.questions().get("q1"), "q2"));
  }

  @Test
  default void theDocumentNeedNotPassTheRequestsFilter() {
    assertThat(forum().select("q={!sense like=q1}", "fq=forum_s:f2").ids())
        .contains("q2")
        .allMatch(id -> Forum.forumOf(id).equals("f2"));
  }

  @Test
  default void likeWorksWithFacetsGroupsAndCursors() {
    Endpoint like = forum().with("q={!sense like=q1}");
    long found = like.select().found();
    assertThat(like.select("json.facet={f:{terms:forum_s}}").ok().at("/facets/count").asLong())
        .isEqualTo(found);
    assertThat(
            like.select("group=true", "group.field=forum_s")
                .ok()
                .at("/grouped/forum_s/matches")
                .asLong())
        .isEqualTo(found);
    assertThat(like.select("cursorMark=*", "sort=score desc,id asc").found()).isEqualTo(found);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/public", "/fixed"})
  default void aDocumentThatTheHandlerHidesLooksMissing(String handler) {
    Endpoint like = forum().with("defType=sense", "fl=id,[sense]");
    String missing = like.ask(handler, "sense.like=none").refusal();
    for (String hidden : List.of("q1", "q4", "q7", "q10")) {
      for (String filter : List.of("fq=", "fq=-forum_s:f1", "fq=forum_s:f1", "sense.preFilter=")) {
        assertThat(like.ask(handler, "sense.like=" + hidden, filter).refusal())
            .isEqualTo(missing.replace("none", hidden));
      }
    }
    assertThat(like.ask(handler, "sense.like=q2").ids())
        .isNotEmpty()
        .noneMatch(id -> Forum.forumOf(id).equals("f1"));
  }

  @Test
  default void aHiddenDocumentIsNeverExplained() {
    JsonNode response =
        forum()
            .ask(
                "/public",
                Forum.SENSE,
                "sense.preFilter=",
                "debug=true",
                "explainOther=id:q1",
                "fl=id,[sense]")
            .ok();
    assertThat(response.at("/response/docs").findValuesAsText("id"))
        .isNotEmpty()
        .doesNotContain("q1");
    assertThat(response.at("/debug/explainOther/q1").asText()).doesNotContain("cheap", "buy");
  }

  @Test
  default void aLongDocumentIsRepresentedByItsOpeningAndTheResponseSaysSo() {
    String filler = "The weather was mild on that day. ".repeat(400);
    Endpoint solr =
        holding(
            Map.of(
                "id",
                "long",
                "body",
                "My printer jams on thick paper. " + filler + "Zebras gallop over plains."),
            Map.of("id", "start", "body", "My printer jams on thick paper."),
            Map.of("id", "end", "body", "Zebras gallop over plains."));
    Answer answer = solr.select("q={!sense f=body like=long measure=alignment minScore=0.9}");
    assertThat(answer.ids()).containsExactly("start");
    assertThat(answer.json().at("/responseHeader/senseLikeTruncated").asBoolean()).isTrue();
    assertThat(
            solr.select("q={!sense f=body like=start}")
                .ok()
                .get("responseHeader")
                .has("senseLikeTruncated"))
        .isFalse();
  }

  @Test
  default void anIdMayHoldAnyCharacter() {
    String id = "a b,c/${d}'é";
    Endpoint solr =
        holding(
            Map.of("id", id, "question", "buy a car"),
            Map.of("id", "2", "question", "purchase a car"));
    assertThat(solr.ask("/similar", "sense.like=" + id).ids()).containsExactly("2");
  }
}
