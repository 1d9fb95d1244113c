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
        "sort=question asc|question",
        "q={!sense bodyField=nope}car|bodyField=nope",
        "q={!sense bodyField=plain_t}car|bodyField=plain_t is not a SenseField",
        "q={!sense bodyField=question}car|also in f",
        "q={!sense context=maybe}car|context=maybe",
        "q={!sense like=q1 body=car}|like=q1",
        "q={!sense dept=5}car|no option 'dept'",
        "q={!sense reRankWeight=2}car|no option 'reRankWeight'",
        "q={!sense like=q1 like=q2}|one document",
        "q={!sense bf=votes_i^x}car|bf=votes_i^x",
        "q={!sense boost=nope}car|nope",
        "rq={!sense_rerank}|q is not plain text",
        "rq={!sense_rerank reRankScale=0-1}car|no option 'reRankScale'",
        "rq={!sense_rerank reRankDocs=0}car|reRankDocs=0",
        "rq={!sense_rerank reRankDocs=5 depth=5}car|only one",
        "rq={!sense_rerank reRankWeight=-1}car|reRankWeight=-1",
        "rq={!sense_rerank reRankOperator=divide}car|reRankOperator=divide",
        "fl=id,[sense measure=kernel]|no option 'measure'",
        "fl=id,[sense like=q1 v=car]|no option 'like'"
      })
  default void aMistakeIsRefusedByName(String parameter, String message) {
    assertThat(forum().select(parameter, "q=*:*").refusal()).contains(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sense.minscore=0.5", "qf=plain_t", "mm=2"})
  default void aParameterThatWouldBeIgnoredIsRefused(String parameter) {
    assertThat(forum().ask("/similar", "q=car", parameter).refusal())
        .startsWith(parameter.substring(0, parameter.indexOf('=')));
  }

  @Test
  default void aParameterThatAnotherPartOfTheRequestReadsIsTaken() {
    assertThat(forum().ask("/similar", "q=car", "fq={!edismax}cheap", "qf=plain_t").ids())
        .contains("q1");
    assertThat(forum().select("q={!sense v=$sense.typed}", "sense.typed=car").ids()).contains("q1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"body", "wordings"})
  default void theRefusalOfALongValueDoesNotRepeatItAndLosesNothing(String field) {
    Endpoint solr = holding(Map.of("id", "1", field, "buy a car"));
    Answer answer = solr.update(List.of(Map.of("id", "1", field, "a ".repeat(500_001))));
    assertThat(answer.refusal()).contains("'" + field + "' has 1000002 characters");
    assertThat(answer.json().toString().length()).isLessThan(2000);
    solr.update(List.of(Map.of("id", "2", field, "buy a boat"))).ok();
    assertThat(solr.select("q={!sense f=" + field + "}buy a car").scores()).containsEntry("1", 1f);
  }

  @Test
  default void textPastALimitIsRefused() {
    assertThat(forum().ask("/similar", "q=" + "a".repeat(1_000_001)).refusal())
        .contains("the limit is 1000000");
    assertThat(holding().update(List.of(Map.of("id", "1", "body", "a ".repeat(500_001)))).refusal())
        .contains("the field 'body' has 1000002 characters, and the limit is 1000000");
  }

  @Test
  default void tooMuchWorkIsRefused() {
    String body = "The printer jams on thick paper again today. ".repeat(20_000);
    Endpoint solr =
        holding(IntStream.range(0, 6).mapToObj(i -> Map.of("id", "d" + i, "body", body)).toArray());
    assertThat(
            solr.select("q={!sense f=body measure=kernel}" + body.substring(0, 10_000)).refusal())
        .contains("work budget");
  }

  /** The kernel's work grows with both lengths. Few, long words make it little real work. */
  private Endpoint withFourLongTexts() {
    String body = ("x".repeat(200) + " ").repeat(4900);
    return holding(
            IntStream.range(0, 4).mapToObj(i -> Map.of("id", "a!" + i, "body", body)).toArray())
        .with("t=" + body.substring(0, 6000), "sense.measure=kernel");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "sort=sense(body,$t) desc|would pass",
        "q={!func}sense(body,$t)|would pass",
        "q={!frange l=0.1}sense(body,$t)|would pass",
        "fq={!frange l=0.1}sense(body,$t)|would pass",
        "fq={!frange l=0.1 cache=false}sense(body,$t)|would pass",
        "json.facet={mean:'avg(sense(body,$t))'}|passes"
      })
  default void aFunctionPastTheWorkBudgetIsRefusedBeforehandWhereItsDocumentsAreKnown(
      String use, String when) {
    assertThat(withFourLongTexts().select(use, "q=*:*").refusal())
        .contains("sense(body) " + when + " the work budget");
  }

  @Test
  default void aPartialSearchIsChargedForItsExtraWork() {
    Endpoint solr =
        withFourLongTexts()
            .with("q={!sense f=body v=$w}", "w=" + ("x".repeat(200) + " ").repeat(5));
    assertThat(solr.select().found()).isEqualTo(4);
    assertThat(solr.select("sense.partial=true").refusal()).contains("work budget");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"sort=sense(body,$t) desc", "fq={!frange l=0.1 cache=false}sense(body,$t)"})
  default void aFunctionIsNotRefusedForDocumentsThatItNeedNotScore(String use) {
    Endpoint solr = withFourLongTexts();
    solr.update(List.of(Map.of("id", "a!short", "body", "x".repeat(200)))).ok();
    assertThat(solr.select(use, "q=id:(a\\!0 a\\!short)").ids()).contains("a!0");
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
