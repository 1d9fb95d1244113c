package io.senserank.solr.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.senserank.SenseRank;
import io.senserank.solr.Answer;
import io.senserank.solr.Endpoint;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Real documents, and changes to them. */
interface DocumentContract extends Deployment {
  String QUERY = "How can I change my password?";
  String ANSWER = "How do I alter my password?";

  @Test
  default void aManyValuedFieldScoresAsItsBestValue() {
    Endpoint solr =
        holding(
            Map.of(
                "id", "faq", "wordings", List.of("Where is my parcel?", "", ANSWER, "Login help")));
    JsonNode hit =
        solr.select(
                "q={!sense f=wordings}" + QUERY, "fl=*,score,why:[sense]", "sense.context=false")
            .docs()
            .get(0);
    assertThat(hit.get("score").floatValue()).isEqualTo(SenseRank.bundled().score(QUERY, ANSWER));
    assertThat(hit.at("/why/value").asInt()).isEqualTo(2);
    assertThat(solr.select("q=wordings:\"password login\"").found()).isZero();
  }

  @Test
  default void longTextIsMatchedByPassageAndTheExplanationSaysWhich() {
    String filler = "<p>The weather was mild on that day.</p>".repeat(300);
    String body = filler + "<p>How do I <b>alter</b> my password?</p>" + filler;
    JsonNode hit =
        holding(Map.of("id", "post", "body", body))
            .select("q={!sense f=body}" + QUERY, "fl=score,why:[sense]")
            .docs()
            .get(0);
    assertThat(hit.get("score").floatValue())
        .isEqualTo(0.8f * SenseRank.bundled().score(QUERY, ANSWER));
    assertThat(Answer.quoted(body, hit.at("/why/passage")))
        .isEqualTo("How do I <b>alter</b> my password");
  }

  @Test
  default void aPastedPostFindsTheQuestionInIt() {
    String post =
        "I have had this account for some years now. ".repeat(20)
            + QUERY
            + " Thanks a lot to you all.";
    Endpoint solr =
        holding(
            Map.of("id", "1", "question", ANSWER),
            Map.of("id", "2", "question", "How do I close an account?"));
    assertThat(solr.ask("/similar", "q=" + post).ids()).startsWith("1");
  }

  @Test
  default void severalFieldsGiveTheirWeightedMean() {
    String body = "I forgot the password";
    Endpoint solr =
        holding(
            Map.of("id", "1", "question", ANSWER, "body", body), Map.of("id", "2", "body", body));
    float ofTitle = SenseRank.bundled().score(QUERY, ANSWER);
    float ofBody = SenseRank.bundled().score(QUERY, body);
    Answer answer =
        solr.select(
            "q={!sense context=false f=question^2,body}" + QUERY, "fl=id,score,why:[sense]");
    assertThat(answer.scores().get("1")).isCloseTo((2 * ofTitle + ofBody) / 3, within(1e-6f));
    assertThat(answer.scores().get("2")).isCloseTo(ofBody / 3, within(1e-6f));
    assertThat(answer.docs().at("/0/why/contributions/body").floatValue())
        .isCloseTo(ofBody / 3, within(1e-6f));
    assertThat(answer.docs().at("/0/why/fields").findValuesAsText("field"))
        .containsExactly("question", "body");
  }

  @Test
  default void anIdentifierIsFoundByItsParts() {
    Endpoint solr = holding(Map.of("id", "1", "question", "Crash in org.eclipse.ui.Foo"));
    assertThat(solr.ask("/similar", "q=eclipse").ids()).containsExactly("1");
  }

  @Test
  default void anAtomicUpdateKeepsOrReplacesTheText() {
    Endpoint solr =
        holding(Map.of("id", "1", "question", ANSWER, "wordings", List.of("Login help")));
    solr.update(
            List.of(
                Map.of("id", "1", "votes_i", Map.of("set", 1), "wordings", Map.of("add", QUERY))))
        .ok();
    assertThat(solr.select("q={!sense f=unstored}" + ANSWER).scores()).containsEntry("1", 1f);
    assertThat(solr.select("q={!sense f=wordings}" + QUERY).scores()).containsEntry("1", 1f);
    solr.update(List.of(Map.of("id", "1", "question", Map.of("set", "Why is the sky blue?")))).ok();
    assertThat(solr.select("q={!sense}Why is the sky blue?").scores()).containsEntry("1", 1f);
    solr.update(Map.of("delete", "1")).ok();
    assertThat(solr.select("q={!sense}Why is the sky blue?").found()).isZero();
  }

  @Test
  default void aRerankOfAStoredFieldFollowsItsEditsAndTellsFieldsApart() {
    for (String text : List.of(ANSWER, "Why is the sky blue?", QUERY)) {
      Endpoint solr =
          holding(Map.of("id", "1", "plain_t", text, "other_t", "Login help")).with("q=*:*");
      assertThat(solr.select("rq={!sense_rerank f=plain_t}" + QUERY).scores())
          .containsEntry("1", SenseRank.bundled().score(QUERY, text));
      assertThat(solr.select("rq={!sense_rerank f=other_t}" + QUERY).scores())
          .containsEntry("1", SenseRank.bundled().score(QUERY, "Login help"));
    }
  }

  @Test
  default void realTimeGetReturnsAndScoresWhatIsNotCommitted() {
    Endpoint solr = holding();
    solr.post(
            "/update",
            List.of(Map.of("id", "new", "question", ANSWER, "wordings", List.of("a", "b"))))
        .ok();
    JsonNode plain = solr.ask("/get", "id=new").ok().get("doc");
    assertThat(plain.get("question").asText()).isEqualTo(ANSWER);
    assertThat(plain.get("wordings")).hasSize(2);
    JsonNode scored =
        solr.ask("/get", "id=new", "t=" + QUERY, "fl=id,why:[sense f=question v=$t]")
            .ok()
            .get("doc");
    assertThat(scored.at("/why/score").floatValue())
        .isEqualTo(SenseRank.bundled().score(QUERY, ANSWER));
  }

  @Test
  default void aWarmedCacheHasTheNewDocuments() {
    Endpoint solr = holding(Map.of("id", "1", "question", ANSWER, "forum_s", "a"));
    List<Endpoint> searches =
        List.of(
            solr.with("q={!sense}" + QUERY, "fq=forum_s:a"),
            solr.with("q=password", "fq={!sense}" + QUERY, "rq={!sense_rerank}" + QUERY));
    searches.forEach(search -> assertThat(search.select().ids()).containsExactly("1"));
    solr.update(List.of(Map.of("id", "2", "question", QUERY, "forum_s", "a"))).ok();
    searches.forEach(search -> assertThat(search.select().ids()).containsExactly("2", "1"));
  }
}
