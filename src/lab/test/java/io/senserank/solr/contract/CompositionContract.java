package io.senserank.solr.contract;

import static io.senserank.solr.Forum.BROAD;
import static io.senserank.solr.Forum.TEXT;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.senserank.solr.Answer;
import io.senserank.solr.Endpoint;
import io.senserank.solr.Forum;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Solr's other features see the scores by sense, from the parser and from the reranker. */
interface CompositionContract extends Deployment {
  /** Runs a test with each of the two. */
  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest
  @ValueSource(strings = {"q={!sense depth=20 v=$t}", "rq={!sense_rerank depth=20 v=$t}"})
  @interface BothWays {}

  private Endpoint search(String way) {
    return forum().with(way, "q=" + BROAD, "t=" + BROAD);
  }

  private Map<String, Float> all(String way) {
    return search(way).select("rows=500").scores();
  }

  @BothWays
  default void joinedPagesEqualOneLongPage(String way) {
    // Solr orders equal scores from different shards by address unless the sort goes on.
    Endpoint sorted = search(way).with(shards() > 1 ? "sort=score desc,id asc" : "sort=score desc");
    Answer whole = sorted.select("rows=500");
    List<String> joined = new ArrayList<>();
    for (int start = 0; start < whole.found(); start += 7) {
      joined.addAll(sorted.select("rows=7", "start=" + start, "fl=id,question").ids());
    }
    assertThat(joined).isEqualTo(whole.ids());
    Forum.assertNeverRise(whole);
  }

  @BothWays
  default void aCursorWalksTheSameList(String way) {
    Endpoint sorted = search(way).with("sort=score desc,id asc");
    Map<String, Float> walked = new LinkedHashMap<>();
    Answer page = sorted.select("cursorMark=*");
    while (!page.ids().isEmpty()) {
      walked.putAll(page.scores());
      page = sorted.select("cursorMark=" + page.json().get("nextCursorMark").asText());
    }
    assertThat(walked)
        .containsExactlyEntriesOf(sorted.select("rows=500").scores())
        .isEqualTo(all(way));
  }

  @BothWays
  default void aFieldSortOrdersTheSameHitsWithTheSameScores(String way) {
    Answer answer = search(way).select("sort=votes_i desc", "rows=500");
    assertThat(answer.scores()).isEqualTo(all(way));
    assertThat(answer.ids()).isSortedAccordingTo(Comparator.comparing(Forum::votes).reversed());
  }

  @BothWays
  default void facetsCountTheMatches(String way) {
    JsonNode response =
        search(way)
            .select(
                "rows=0",
                "facet=true",
                "facet.field=forum_s",
                "json.nl=map",
                "json.facet={f:{terms:forum_s}}")
            .ok();
    Set<String> ids = all(way).keySet();
    assertThat(response.at("/facet_counts/facet_fields/forum_s/f1").asLong())
        .isEqualTo(ids.stream().filter(id -> Forum.forumOf(id).equals("f1")).count());
    assertThat(response.at("/facets/count").asInt()).isEqualTo(ids.size());
  }

  @BothWays
  default void groupsAreLedByTheirBestHitBySense(String way) {
    Map<String, String> best = new LinkedHashMap<>();
    Map<String, Float> all = all(way);
    all.keySet().forEach(id -> best.putIfAbsent(Forum.forumOf(id), id));
    Answer answer =
        search(way)
            .select(
                "group=true", "group.field=forum_s", "group.main=true", "fl=id,score,why:[sense]");
    assertThat(answer.ids()).containsExactlyElementsOf(best.values());
    assertThat(all).containsAllEntriesOf(answer.scores());
    assertThat(answer.docs()).allMatch(doc -> doc.at("/why/score").equals(doc.get("score")));
  }

  @BothWays
  default void collapsingKeepsTheBestHitBySenseAndExpandTheOthers(String way) {
    Map<String, Float> all = all(way);
    Answer answer = search(way).select("fq={!collapse field=forum_s}", "expand=true");
    assertThat(answer.ids()).hasSize(3 * shards()).startsWith(all.keySet().iterator().next());
    assertThat(all).containsAllEntriesOf(answer.scores());
    assertThat(answer.json().get("expanded").findValues("docs"))
        .isNotEmpty()
        .allSatisfy(
            docs ->
                assertThat(docs)
                    .allMatch(
                        doc -> all.get(doc.get("id").asText()) == doc.get("score").floatValue()));
  }

  @BothWays
  default void severalThreadsGiveTheSameAnswer(String way) {
    Map<String, Float> threaded =
        search(way).select("rows=500", "multiThreaded=true", "fq={!cache=false}*:*").scores();
    assertThat(threaded).isEqualTo(all(way));
    assertThat(threaded.values()).containsExactlyElementsOf(all(way).values());
  }

  @BothWays
  default void aTimedOutResultIsFlaggedAndNeverCached(String way) {
    Endpoint fresh = search(way).with("fq=votes_i:[0 TO 12345]", "rows=500");
    Answer late = fresh.select("timeAllowed=0");
    assertThat(late.ok().at("/responseHeader/partialResults").asBoolean()).isTrue();
    Answer whole = fresh.select();
    assertThat(whole.json().get("responseHeader").has("partialResults")).isFalse();
    assertThat(whole.scores()).isEqualTo(all(way));
    assertThat(search(way).select("rows=499", "timeAllowed=600000", "fq=*:*").scores())
        .isEqualTo(all(way));
  }

  @Test
  default void theResultCacheTellsEveryOptionApart() {
    List<Map<String, Float>> answers =
        Stream.of(
                "",
                "depth=2",
                "measure=kernel",
                "minScore=0.99",
                "partial=true",
                "preFilter=forum_s:f1")
            .map(option -> forum().select("q={!sense " + option + "}cheap new car or pho").scores())
            .toList();
    assertThat(answers).doesNotHaveDuplicates();
  }

  @Test
  default void boolAndBoostComputeWithTheScores() {
    Endpoint nested = forum().with("s={!sense}" + TEXT);
    float score = Forum.score("sense", TEXT, "q1");
    assertThat(nested.select("q={!boost b=2 v=$s}").scores()).containsEntry("q1", 2 * score);
    assertThat(nested.select("q={!bool should=$s should='id:q1^=1'}").scores())
        .containsEntry("q1", score + 1);
    assertThat(nested.select("q={!bool cache=false must=$s must_not=id:q2}").scores())
        .containsEntry("q1", score)
        .doesNotContainKey("q2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "q={!sense v=$t}|hl.method=unified|question",
        "q={!sense v=$t}|hl.method=original|question",
        "q={!sense v=$t}|hl.weightMatches=false|question",
        "q={!bool must='{!sense v=$t}'}|hl.method=unified|question",
        "q={!boost b=2}{!sense v=$t}|hl.method=original|question",
        "rq={!sense_rerank v=$t}|hl.method=unified|question",
        "rq={!sense_rerank f=plain_t v=$t}|hl.method=original|plain_t",
        "hl.q={!sense v=$t}|hl.method=unified|question"
      })
  default void highlightingMarksTheAlignedWords(String query, String method, String field) {
    JsonNode response =
        forum()
            .select(
                query,
                "q=cheap",
                "t=purchase automobile",
                "fq=id:q1",
                "hl=true",
                "hl.fl=" + field,
                method)
            .ok();
    assertThat(response.at("/highlighting/q1/" + field + "/0").asText())
        .contains("<em>buy</em>", "<em>car</em>")
        .startsWith("How do I");
  }

  @ParameterizedTest
  @CsvSource({
    "q={!sense}car, unified",
    "q={!sense}car, original",
    "rq={!sense_rerank}car, unified"
  })
  default void aWordIsMarkedOnlyInTheHitsWhereItIsAligned(String query, String method) {
    JsonNode marked =
        holding(
                Map.of("id", "a!1", "question", "an automobile"),
                Map.of("id", "a!2", "question", "car or automobile"))
            .select(query, "q=*:*", "hl=true", "hl.fl=question", "hl.method=" + method)
            .ok()
            .get("highlighting");
    assertThat(marked.at("/a!1/question/0").asText()).isEqualTo("an <em>automobile</em>");
    assertThat(marked.at("/a!2/question/0").asText()).isEqualTo("<em>car</em> or automobile");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sort=sense(question,$t) desc", "fq={!frange l=0.1}sense(question,$t)"})
  default void theFunctionStopsWhenTimeIsUp(String use) {
    Answer late = forum().select("q=votes_i:[0 TO 54321]", "t=" + BROAD, use, "timeAllowed=0");
    assertThat(late.ok().at("/responseHeader/partialResults").asBoolean()).isTrue();
  }

  @Test
  default void theFunctionFinishesAPageThatIsBeingWrittenWhenTimeIsUp() {
    String body = "The printer jams on thick paper again today. ".repeat(2000);
    Answer answer =
        holding(Map.of("id", "1", "body", body))
            .select(
                "q=id:1",
                "t=" + body.substring(0, 9000),
                "fl=id,s:sense(body,$t)",
                "timeAllowed=200");
    assertThat(answer.numbers("s").values()).allMatch(score -> score > 0.9);
  }
}
