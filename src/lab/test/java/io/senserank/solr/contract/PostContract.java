package io.senserank.solr.contract;

import static io.senserank.solr.SamplePosts.asQuery;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import io.senserank.Post;
import io.senserank.SenseRank;
import io.senserank.solr.Answer;
import io.senserank.solr.Endpoint;
import io.senserank.solr.SamplePosts;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Queries and documents with a title and a body. */
interface PostContract extends Deployment {
  /** A bug report in a form, which repeats {@code p1}. */
  Post REPORT = SamplePosts.ALL.get("p45");

  private Endpoint posts(String route) {
    return holding(SamplePosts.documents(route).toArray());
  }

  @Test
  default void withoutContextEveryWayToAskGivesThePairsScore() {
    Endpoint solr = posts("").with("t=" + REPORT.title(), "b=" + REPORT.body());
    String post = " context=false body=$b v=$t}";
    List<Map<String, Float>> answers =
        List.of(
            solr.with(asQuery(REPORT)).ask("/similar", "sense.context=false").scores(),
            solr.select("q={!sense bodyField=body" + post).scores(),
            solr.select("q=*:*", "rq={!sense_rerank bodyField=body" + post).scores(),
            solr.select("q=*:*", "rq={!sense_rerank f=title_t bodyField=body_t" + post).scores(),
            solr.select(
                    "q={!func}sense(question,$t)",
                    "sense.body=" + REPORT.body(),
                    "sense.bodyField=body")
                .scores());
    for (Map<String, Float> answer : answers) {
      assertThat(answer)
          .containsKey("p1")
          .allSatisfy(
              (id, score) ->
                  assertThat(score)
                      .isEqualTo(SenseRank.bundled().score(REPORT, SamplePosts.ALL.get(id))));
    }
    JsonNode hit = solr.select("q=id:p1", "fl=why:[sense bodyField=body body=$b v=$t]").docs();
    assertThat(hit.at("/0/why/score").floatValue()).isEqualTo(answers.get(0).get("p1"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sense", "duplicate"})
  default void oneShardGivesTheScoresOfTheLibrarysSearch(String measure) throws IOException {
    Endpoint solr = posts("a!").with("sense.measure=" + measure, "rows=100");
    SenseRank rank = SenseRank.bundled().withMeasure(measure);
    List<String> ids = List.copyOf(SamplePosts.ALL.keySet());
    try (Directory directory = new ByteBuffersDirectory();
        IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(rank.analyzer()))) {
      for (Post post : SamplePosts.ALL.values()) {
        writer.addDocument(rank.fields("question", "body", post));
      }
      try (DirectoryReader reader = DirectoryReader.open(writer)) {
        for (Post query :
            List.of(REPORT, Post.of("two-factor login"), new Post("", "dense bread"))) {
          Map<String, Float> expected = new HashMap<>();
          for (ScoreDoc hit :
              rank.search(new IndexSearcher(reader), "question", "body", query, 100, null)) {
            expected.put("a!" + ids.get(hit.doc), hit.score);
          }
          assertThat(solr.with(asQuery(query)).ask("/similar").scores())
              .isNotEmpty()
              .isEqualTo(expected);
        }
      }
    }
  }

  @Test
  default void aFormIsNoReasonToCallPostsDuplicatesButACopyScoresOne() {
    Answer answer = posts("").with(asQuery(SamplePosts.ALL.get("p2"))).ask("/duplicates");
    assertThat(answer.scores()).isEqualTo(Map.of("p2", 1f));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "q={!sense v=$t}",
        "q={!sense f=question^2,unstored v=$t}",
        "q={!sense body='' like=p45}",
        "rq={!sense_rerank v=$t}",
        "rq={!sense_rerank measure=duplicate v=$t}"
      })
  default void theReasonsAddUpToTheScoreEvenWhenACacheAnswers(String way) {
    Endpoint solr =
        posts("")
            .with(way, "q=*:*", "t=" + REPORT.title(), "fl=id,question,score,why:[sense]")
            .with("sense.body=" + REPORT.body(), "sense.bodyField=body");
    for (String more : List.of("rows=10", "rows=9", "distrib.singlePass=false", "debug=results")) {
      Answer answer = solr.select(more, "debug.explain.structured=true");
      assertThat(answer.ids()).contains("p1");
      for (JsonNode hit : answer.docs()) {
        assertThat(hit.at("/why/score")).isEqualTo(hit.get("score"));
        assertThat(
                Streams.stream(hit.at("/why/contributions")).mapToDouble(JsonNode::asDouble).sum())
            .isCloseTo(hit.get("score").asDouble(), within(1e-5));
        if (more.startsWith("debug")) {
          assertThat(answer.json().at("/debug/explain/" + hit.get("id").asText() + "/value"))
              .isEqualTo(hit.get("score"));
        }
      }
    }
  }

  @Test
  default void theReasonsPointIntoTitleAndBodyAndSayWhichPartsCounted() {
    Post original = SamplePosts.ALL.get("p1");
    Answer answer =
        posts("")
            .with(asQuery(REPORT))
            .ask("/similar", "fq=id:(p1 p2 p3 p4 p5 p6)", "fl=id,why:[sense]", "debug=results");
    assertThat(answer.ids()).startsWith("p1");
    JsonNode why = answer.docs().at("/0/why");
    assertThat(why.get("bodyField").asText()).isEqualTo("body");
    assertThat(why.get("links"))
        .anyMatch(link -> link.get("text").has("inBody"))
        .anyMatch(link -> !link.get("text").has("inBody"))
        .allSatisfy(
            link -> {
              assertThat(quoted(REPORT, link.get("query")))
                  .isEqualTo(link.at("/query/text").asText());
              assertThat(quoted(original, link.get("text")))
                  .isEqualTo(link.at("/text/text").asText());
            });
    assertThat(weightOf("starts with the light theme", original, why.get("parts")))
        .isGreaterThan(weightOf("Steps to reproduce", original, why.get("parts")));
    assertThat(why.get("queryParts")).isNotEmpty();
    assertThat(answer.json().at("/debug/explain/p1").asText())
        .contains("parts of the document", "prose body[");
  }

  private static String quoted(Post post, JsonNode span) {
    return Answer.quoted(span.has("inBody") ? post.body() : post.title(), span);
  }

  private static double weightOf(String words, Post post, JsonNode parts) {
    return Streams.stream(parts)
        .filter(part -> quoted(post, part).contains(words))
        .mapToDouble(part -> part.get("weight").asDouble())
        .findFirst()
        .orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(strings = {"unified", "original"})
  default void highlightingMarksTitleAndBody(String method) {
    JsonNode marked =
        posts("")
            .with(asQuery(SamplePosts.ALL.get("p46")))
            .ask("/similar", "hl=true", "hl.method=" + method, "hl.requireFieldMatch=true")
            .ok()
            .at("/highlighting/p7");
    assertThat(marked.at("/question/0").asText()).contains("<em>PDF</em>");
    assertThat(marked.at("/body/0").asText()).contains("<em>");
  }

  @Test
  default void aBodyThatIsNotStoredShowsNoWordsThoughItsTitleDoes() {
    Endpoint solr =
        holding(Map.of("id", "1", "question", "Printer jams", "secret", "Zanzibar paper tray"))
            .with("sense.bodyField=secret", "fl=id,why:[sense]", "debug=results");
    Answer typed = solr.ask("/similar", "q=printer jams", "sense.body=zanzibar");
    assertThat(typed.json().toString()).contains("Printer").doesNotContain("Zanzibar", "tray");
    solr.update(List.of(Map.of("id", "2", "question", "My printer jams"))).ok();
    Answer like = solr.ask("/similar", "sense.like=1", "debug=query");
    assertThat(like.ids()).containsExactly("2");
    assertThat(like.json().toString()).doesNotContain("Zanzibar", "tray");
  }

  /** So the document is left out of the statistics too. */
  @ParameterizedTest
  @ValueSource(strings = {"p45", "p46", "p43"})
  default void likeEqualsTheTitleAndBodyAskedBeforeTheyWerePosted(String id) {
    Map<Boolean, List<Map<String, String>>> isOwn =
        SamplePosts.documents("").stream()
            .collect(Collectors.partitioningBy(document -> document.get("id").equals(id)));
    Endpoint solr = holding(isOwn.get(false).toArray()).with("rows=100", "fl=id,body,score");
    Map<String, Float> before =
        solr.with(asQuery(SamplePosts.ALL.get(id))).ask("/similar").scores();
    solr.update(isOwn.get(true)).ok();
    Map<String, Float> like = solr.ask("/similar", "sense.like=" + id).scores();
    assertThat(like.keySet()).isNotEmpty().isEqualTo(before.keySet());
    like.forEach(
        (hit, score) -> assertThat(score).as(hit).isCloseTo(before.get(hit), within(1e-5f)));
  }

  @Test
  default void aPairThatAModeratorRejectedIsNoDuplicateButStillSimilar() {
    String text = "How do I buy a car?";
    Endpoint solr =
        holding(
                Map.of("id", "a", "question", text, "not_duplicate_of", "b"),
                Map.of("id", "b", "question", text),
                Map.of("id", "c", "question", text, "not_duplicate_of", "a"),
                Map.of("id", "d", "question", text))
            .with("sense.like=a");
    assertThat(solr.ask("/duplicates").ids()).containsExactly("d");
    assertThat(solr.ask("/similar").ids()).containsExactlyInAnyOrder("b", "c", "d");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sense", "duplicate"})
  default void neitherThePageNorMinScoreChangesAScore(String measure) {
    Endpoint solr =
        posts("").with(asQuery(REPORT)).with("sense.measure=" + measure, "sort=score desc,id asc");
    Map<String, Float> all = solr.ask("/similar", "rows=100").scores();
    Map<String, Float> pages = new LinkedHashMap<>();
    for (int start = 0; start < all.size(); start += 7) {
      pages.putAll(solr.ask("/similar", "rows=7", "start=" + start).scores());
    }
    assertThat(pages).containsExactlyEntriesOf(all);
    float least = List.copyOf(all.values()).get(2);
    assertThat(solr.ask("/similar", "rows=100", "sense.minScore=" + least).scores())
        .isEqualTo(Maps.filterValues(all, score -> score >= least));
  }

  @Test
  default void aQueryOfAnySizeThatAFieldTakesIsAnsweredAndSaysIfItWasCut() {
    Post crash = SamplePosts.ALL.get("p7");
    Endpoint solr = posts("").with("q=" + crash.title());
    String frame = "\n\tat org.example.render.Page.layout(Page.java:120)";
    Answer pasted = solr.ask("/similar", "sense.body=" + crash.body() + frame.repeat(280));
    assertThat(pasted.ids()).startsWith("p7");

    String log = "\n2026-01-02 10:00:01 INFO worker 7 finished the job in 12 ms".repeat(16_000);
    Answer cut = solr.ask("/similar", "sense.body=" + crash.body() + log);
    assertThat(cut.ids()).startsWith("p7");
    assertThat(cut.json().at("/responseHeader/senseQueryTruncated").asBoolean()).isTrue();
    assertThat(solr.ask("/similar").ok().get("responseHeader").has("senseQueryTruncated"))
        .isFalse();
    assertThat(solr.ask("/similar", "sense.body=" + "a".repeat(1_000_001)).refusal())
        .contains("body has 1000001 characters");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " \n",
        "### Steps to reproduce\n\n### Expected behaviour\n\n### Actual behaviour\n",
        "```\nnever closed **bold [link](",
        "<div><p <b>broken &amp </table",
        "${df} {!lucene} ${q"
      })
  default void anyBodyIsTextAndIsAnswered(String body) {
    Post query = new Post("Dark theme", body);
    Endpoint solr = posts("").with("sense.body=" + body, "fl=id,score,[sense]", "hl=true");
    assertThat(solr.ask("/similar", "q=" + query.title()).ids()).contains("p1");
    assertThat(solr.ask("/duplicates", "q=").ids()).isEmpty();
    assertThat(
            solr.select(
                    "defType=sense",
                    "q=" + query.title(),
                    "sense.bodyField=body",
                    "sense.context=false")
                .scores())
        .containsEntry("p1", SenseRank.bundled().score(query, SamplePosts.ALL.get("p1")));
  }

  @Test
  default void aHandlersBodyFieldGivesWayToTheRequest() {
    Endpoint solr = posts("").with("q=spreadsheet cells", "sense.minScore=0.01");
    assertThat(solr.ask("/similar").ids()).startsWith("p2");
    assertThat(solr.ask("/similar", "sense.f=body").ids()).startsWith("p2");
    assertThat(solr.ask("/similar", "sense.bodyField=").scores())
        .isEqualTo(solr.select("defType=sense").scores());
  }
}
