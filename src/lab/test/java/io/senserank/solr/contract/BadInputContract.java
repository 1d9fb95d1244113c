package io.senserank.solr.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.solr.Answer;
import io.senserank.solr.Endpoint;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An empty or sensible answer, or HTTP 400 that names the mistake. */
interface BadInputContract extends Deployment {
  @ParameterizedTest
  @ValueSource(strings = {"", " ", "?!...", "the of and", "qzxv wvkq", "<b></b>", "\0", "🙂"})
  default void textWithLittleInItIsAnswered(String text) {
    Endpoint solr = forum().with("t=" + text, "hl=true", "debug=true", "sense.partial=true");
    String fields = "fl=id,score,[sense],sense(question,$t)";
    assertThat(solr.select("q={!sense v=$t}", fields).scores().values())
        .allMatch(score -> score >= 0 && score < 1);
    assertThat(solr.select("q=*:*", "rq={!sense_rerank v=$t}", fields).ids()).hasSize(10);
  }

  @Test
  default void noTextFindsNothing() {
    assertThat(forum().ask("/similar").found()).isZero();
  }

  @Test
  default void aDocumentWithoutTheFieldScoresZero() {
    Answer answer =
        forum().select("q=id:q9000", "rq={!sense_rerank}car", "fl=id,score,why:[sense]");
    assertThat(answer.scores()).containsEntry("q9000", 0f);
    assertThat(answer.docs().at("/0/why/links")).isEmpty();
    assertThat(forum().select("q={!sense like=q9000}").found()).isZero();
  }

  @Test
  default void theTransformerWithNothingToExplainSaysSo() {
    assertThat(forum().select("q=car", "fl=id,why:[sense]").docs().at("/0/why/error").asText())
        .contains("[sense f=FIELD v=$text]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "q={!sense f=nope}car|f=nope",
        "q={!sense f=''}car|field is missing",
        "q={!sense f=plain_t}car|f=plain_t is not a SenseField",
        "q={!sense f=question^x}car|f=question^x",
        "q={!sense f=question^0}car|f=question^0",
        "q={!sense f=question,question}car|twice",
        "q={!sense measure=best}car|measure=best",
        "q={!sense lang=tlh}car|lang=tlh",
        "q={!sense depth=0}car|depth=0",
        "q={!sense depth=many}car|depth=many",
        "q={!sense depth=2000000000}car|depth=2000000000",
        "q={!sense depth=99999999999}car|10000",
        "q={!sense minScore=1.5}car|minScore=1.5",
        "q={!sense minScore=NaN}car|minScore=NaN",
        "q={!sense partial=maybe}car|partial=maybe",
        "q={!sense like=none}|like=none",
        "q={!sense like=''}|like=",
        "q={!sense like=q1}car|like=q1",
        "q={!sense preFilter=a:b includeTags=c}car|preFilter",
        "q={!sense preFilter=$q}car|refers to the search",
        "q={!sense_rerank}car|only as rq",
        "fq={!sense_rerank}car|only as rq",
        "rq={!sense_rerank minScore=0.5}car|minScore=0.5",
        "rq={!sense_rerank f=votes_i}car|f=votes_i",
        "q={!func}sense(nope,car)|nope",
        "q={!func}sense(question)|text is missing",
        "q={!func}sense(question,$none)|text is missing",
        "q={!func}sense(question,car,best)|measure=best",
        "fl=id,[sense f=nope v=car]|f=nope",
        "sort=question asc|question"
      })
  default void aMistakeIsRefusedByName(String parameter, String message) {
    assertThat(forum().select(parameter, "q=*:*").refusal()).contains(message);
  }

  @Test
  default void textPastALimitIsRefused() {
    assertThat(forum().ask("/similar", "q=" + "a".repeat(10_001)).refusal()).contains("10000");
    assertThat(holding().update(List.of(Map.of("id", "1", "body", "a ".repeat(500_001)))).refusal())
        .contains("the field 'body' has 1000002 characters, and the limit is 1000000");
  }

  @Test
  default void tooMuchWorkIsRefused() {
    String body = "The printer jams on thick paper again today. ".repeat(20_000);
    Endpoint solr =
        holding(IntStream.range(0, 6).mapToObj(i -> Map.of("id", "d" + i, "body", body)).toArray());
    assertThat(solr.select("q={!sense f=body}" + body.substring(0, 10_000)).refusal())
        .contains("work budget");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sort=sense(body,$t) desc", "fq={!frange l=0.1}sense(body,$t)"})
  default void aFunctionThatSpendsTheWorkBudgetIsRefused(String use) {
    // Few, long words make many bytes and little real work.
    String body = ("x".repeat(200) + " ").repeat(4900);
    Endpoint solr =
        holding(IntStream.range(0, 4).mapToObj(i -> Map.of("id", "a!" + i, "body", body)).toArray())
            .with("t=" + body.substring(0, 10_000), use);
    assertThat(solr.select("q=*:*").refusal()).contains("sense(body) passes the work budget");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{!sense f=question}car",
        "*:* -{!sense f=question v=boat}",
        "{!sense_rerank f=question}car",
        "{!frange l=0}sense(question,car)"
      })
  default void deleteByQueryIsRefusedAndDeletesNothing(String query) {
    Endpoint solr = holding(Map.of("id", "1", "question", "car"));
    Map<String, Object> delete = Map.of("delete", Map.of("query", query));
    assertThat(solr.update(delete).refusal()).contains("delete-by-query");
    assertThat(solr.post("/update/json", delete).refusal()).contains("delete-by-query");
    solr.update(List.of(Map.of("id", "2", "question", "boat"))).ok();
    assertThat(solr.select("q=*:*").found()).isEqualTo(2);
  }
}
