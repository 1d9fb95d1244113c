package io.senserank.solr.contract;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.senserank.solr.Answer;
import io.senserank.solr.Endpoint;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A reason gives offsets and no words of a text that the client may not read. */
interface HiddenTextContract extends Deployment {
  String PRIVATE = "Should zanzibar purchase an automobile?";
  String PUBLIC = "Should I buy a car?";

  private Endpoint withPrivatePost() {
    return holding(
            Map.of("id", "p", "forum_s", "private", "question", PRIVATE, "plain_t", PRIVATE),
            Map.of("id", "a", "forum_s", "public", "question", PUBLIC, "plain_t", PUBLIC),
            Map.of("id", "b", "forum_s", "public", "question", PUBLIC, "plain_t", PUBLIC),
            Map.of("id", "s", "forum_s", "public", "secret", PRIVATE),
            Map.of("id", "t", "forum_s", "public", "secret", PRIVATE))
        .with(
            "fl=id,score,why:[sense],how:[explain]",
            "debug=all",
            "echoParams=all",
            "shards.info=true",
            "hl=true");
  }

  private static void assertNoPrivateWord(Answer answer) {
    assertThat(answer.json().toString())
        .doesNotContain("zanzibar", "purchase", "automobile", "<em>", "sense.shards.like");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "q={!sense like=p}",
        "q={!sense like=p preFilter=''}",
        "q={!sense like=p excludeTags=own}",
        "q={!sense f=question,unstored like=p}",
        "q={!bool must='{!sense like=p}'}",
        "rq={!sense_rerank f=plain_t like=p}",
        "fq={!sense like=p}",
        "sense.like=p"
      })
  default void aDocumentThatFailsTheFiltersIsTheQueryButShowsNoWords(String way) {
    Answer answer =
        withPrivatePost()
            .select(
                way,
                way.startsWith("sense.") ? "q={!sense}" : "q=-id:(s t)",
                "fq={!tag=own}forum_s:public");
    assertThat(answer.ids()).containsExactlyInAnyOrder("a", "b");
    assertNoPrivateWord(answer);
    assertThat(answer.docs().at("/0/why").findValues("query"))
        .extracting(span -> Answer.quoted(PRIVATE, span))
        .contains("purchase", "automobile");
  }

  @Test
  default void aFilterThatHoldsASearchHidesTheDocumentToo() {
    Answer answer =
        withPrivatePost().select("q={!sense like=p}", "fq=+forum_s:public +{!sense v=car}");
    assertThat(answer.ids()).containsExactlyInAnyOrder("a", "b");
    assertNoPrivateWord(answer);
  }

  @Test
  default void aDocumentThatPassesTheFiltersShowsItsWordsEvenFromACopy() {
    Endpoint solr = withPrivatePost().with("fq=forum_s:*", "fq={!collapse field=id}");
    for (String field : List.of("question", "unstored")) {
      JsonNode links = solr.select("q={!sense like=p f=" + field + "}").docs().at("/0/why/links");
      assertThat(links)
          .extracting(
              link -> link.at("/query/text").asText() + "=" + link.at("/text/text").asText())
          .contains("purchase=buy");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "q={!sense f=secret}buy a car",
        "q={!sense f=secret like=t}",
        "rq={!sense_rerank f=secret}buy a car",
        "fl=id,why:[sense f=secret v=car]"
      })
  default void aFieldThatIsNotStoredShowsNoWords(String way) {
    Endpoint solr = withPrivatePost();
    if (way.startsWith("fl=")) {
      solr = new Endpoint(solr.url());
    }
    Answer answer = solr.select(way, "q=id:s", "fq=id:(s t)");
    assertNoPrivateWord(answer);
    assertThat(answer.docs().at("/0/why/links"))
        .extracting(link -> Answer.quoted(PRIVATE, link.get("text")))
        .contains("automobile");
  }

  @Test
  default void realTimeGetShowsNoWordsOfAFieldThatIsNotStored() {
    Answer answer =
        new Endpoint(withPrivatePost().url()).ask("/get", "id=s", "fl=why:[sense f=secret v=car]");
    assertThat(answer.ok().at("/doc/why/links")).isNotEmpty();
    assertNoPrivateWord(answer);
  }

  @Test
  default void explainOtherShowsNoWordsOfADocumentThatFailsTheFilters() {
    Answer answer =
        withPrivatePost()
            .select(
                "q={!sense preFilter=''}buy a car",
                "fq=forum_s:public",
                "explainOther=id:p",
                "hl.fl=id");
    assertThat(answer.ok().at("/debug/explainOther/p").asText()).contains("car ~ [28,38)");
    assertNoPrivateWord(answer);
  }
}
