package io.senserank.solr.contract;

import static io.senserank.solr.Forum.BROAD;
import static io.senserank.solr.Forum.SENSE;
import static io.senserank.solr.Forum.TEXT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import io.senserank.SenseRank;
import io.senserank.solr.Answer;
import io.senserank.solr.Endpoint;
import io.senserank.solr.Forum;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

/** The parser, the reranker, the function and the explanations. */
interface SearchContract extends Deployment {
  @Test
  default void findsAQuestionThatSharesNoContentWord() {
    assertThat(forum().select(SENSE).ids()).startsWith("q1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sense", "duplicate", "kernel", "alignment"})
  default void withoutContextEveryWayToAskGivesTheLibrarysScore(String measure) {
    String[] shared = {"t=" + TEXT, "sense.measure=" + measure, "sense.context=false"};
    List<Map<String, Float>> answers =
        List.of(
            forum().with(shared).select(SENSE).scores(),
            forum().with(shared).select("defType=sense", "q=" + TEXT).scores(),
            forum().with(shared).ask("/similar", "q=" + TEXT).scores(),
            forum().with(shared).select("q=car", "rq={!sense_rerank v=$t}").scores(),
            forum().with(shared).select("q=car", "rq={!sense_rerank f=plain_t v=$t}").scores(),
            forum().with(shared).select("q=car", "fl=id,s:sense(plain_t,$t)").numbers("s"),
            forum().select("q={!func}sense(question,$t," + measure + ")", shared[0]).scores());
    for (Map<String, Float> answer : answers) {
      assertThat(answer)
          .isNotEmpty()
          .allSatisfy((id, score) -> assertThat(score).isEqualTo(Forum.score(measure, TEXT, id)));
    }
  }

  @Test
  default void theTopTenAreThoseOfOneLuceneIndexWhenDepthCoversTheMatches() throws IOException {
    // Each shard has statistics of its own.
    boolean context = shards() == 1;
    SenseRank rank = SenseRank.bundled().withContext(context);
    try (Directory directory = new ByteBuffersDirectory();
        IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(rank.analyzer()))) {
      for (String question : Forum.questions().values()) {
        writer.addDocument(rank.fields("question", question));
      }
      try (DirectoryReader reader = DirectoryReader.open(writer)) {
        ScoreDoc[] expected = rank.search(new IndexSearcher(reader), "question", BROAD, 1000, null);
        List<String> ids = List.copyOf(Forum.questions().keySet());
        Map<String, Float> topTen = new LinkedHashMap<>();
        Stream.of(expected).limit(10).forEach(hit -> topTen.put(ids.get(hit.doc), hit.score));
        Answer answer = forum().select("q={!sense depth=1000}" + BROAD, "sense.context=" + context);
        assertThat(answer.scores()).isEqualTo(topTen);
        assertThat(answer.found()).isEqualTo(expected.length);
      }
    }
  }

  @Test
  default void depthBoundsTheMatchesOfEachShard() {
    assertThat(forum().select("q={!sense depth=3}" + BROAD).found()).isEqualTo(3L * shards());
    assertThat(forum().select("q={!sense depth=4}" + BROAD, "sense.depth=3").found())
        .isEqualTo(4L * shards());
  }

  @Test
  default void minScoreDropsHitsAndNumFoundSaysSo() {
    List<Float> all = List.copyOf(forum().select(SENSE).scores().values());
    Answer best = forum().select(SENSE, "sense.minScore=" + all.get(1));
    assertThat(best.scores().values()).containsExactly(all.get(0), all.get(1));
    assertThat(best.found()).isEqualTo(2);
    assertThat(best.json().at("/response/maxScore").floatValue()).isEqualTo(all.get(0));
  }

  @Test
  default void aPrefixFindsTheWordWhileItIsTyped() {
    assertThat(forum().select("q={!sense partial=true}inexpensive headph").ids()).startsWith("q5");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{!lucene}*:*", "cheap AND (car", "id:q7 \"car", "${df} car", "${q"})
  default void underDefTypeNothingIsSyntax(String text) {
    Endpoint byPair = forum().with("q=" + text, "sense.context=false");
    for (Answer answer : List.of(byPair.select("defType=sense"), byPair.ask("/similar"))) {
      assertThat(answer.scores())
          .allSatisfy((id, score) -> assertThat(score).isEqualTo(Forum.score("sense", text, id)));
    }
  }

  @Test
  default void theRestFollowTheRerankedInTheirOrderWithScoreZero() {
    Endpoint all = forum().with("q=" + BROAD, "rows=500", "t=" + TEXT);
    Answer plain = all.select();
    Answer reranked = all.select("rq={!sense_rerank depth=4 v=$t}", "fl=id,score,[shard]");
    int head = 4 * shards();
    Forum.assertNeverRise(reranked);
    assertThat(reranked.found()).isEqualTo(plain.found());
    List<Float> scores = List.copyOf(reranked.scores().values());
    assertThat(scores.subList(0, head)).allMatch(score -> score > 0);
    assertThat(scores.subList(head, scores.size())).isNotEmpty().containsOnly(0f);
    Streams.stream(reranked.docs())
        .skip(head)
        .collect(Collectors.groupingBy(doc -> doc.path("[shard]").asText()))
        .values()
        .forEach(
            rest ->
                assertThat(plain.ids())
                    .containsSubsequence(
                        rest.stream().map(doc -> doc.get("id").asText()).toList()));
  }

  @Test
  default void theTransformerShowsTheAlignedWordsAndAddsUpToTheScore() {
    JsonNode hit = forum().select(SENSE, "fl=*,score,why:[sense]").docs().get(0);
    JsonNode why = hit.get("why");
    assertThat(why.get("score")).isEqualTo(hit.get("score"));
    assertThat(Streams.stream(why.get("contributions")).mapToDouble(JsonNode::asDouble).sum())
        .isCloseTo(hit.get("score").asDouble(), within(1e-5));
    assertThat(why.get("links"))
        .extracting(
            link ->
                Answer.quoted(TEXT, link.get("query"))
                    + "="
                    + Answer.quoted(hit.get("question").asText(), link.get("text")))
        .contains("purchase=buy", "automobile=car");
    assertThat(why.get("links")).allMatch(link -> link.has("reason") && link.has("score"));
  }

  @Test
  default void theTransformerNamesConflictsAndUnmatchedWords() {
    JsonNode why =
        forum()
            .select("q=id:q1", "t=How do I not buy a cheap car in Peru?", "fl=why:[sense v=$t]")
            .docs()
            .at("/0/why");
    assertThat(why.get("conflicts").findValuesAsText("kind")).contains("negation");
    assertThat(why.get("unmatchedInQuery").findValuesAsText("text")).contains("Peru");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "q={!sense v=$t}",
        "q={!sense f=question^2,unstored v=$t}",
        "q={!bool must='{!sense v=$t}^=1' should='{!sense v=$t}'}",
        "rq={!sense_rerank depth=2 v=$t}"
      })
  default void theDebugExplanationEqualsTheScore(String query) {
    Answer answer =
        forum()
            .select(
                query,
                "q=car",
                "t=" + TEXT,
                "debug=true",
                "debug.explain.structured=true",
                "fl=*,score,e:[explain style=nl]");
    assertThat(answer.docs()).allMatch(doc -> doc.at("/e/value").equals(doc.get("score")));
    assertThat(answer.scores())
        .isNotEmpty()
        .allSatisfy(
            (id, score) ->
                assertThat(answer.json().at("/debug/explain/" + id + "/value").floatValue())
                    .isEqualTo(score));
  }

  @Test
  default void theFunctionSortsAndFilters() {
    Endpoint all = forum().with("q=*:*", "t=" + TEXT);
    assertThat(all.select("sort=sense(question,$t) desc").ids()).startsWith("q1");
    float best = Forum.score("sense", TEXT, "q1");
    assertThat(all.select("fq={!frange l=" + best + "}sense(question,$t)").ids())
        .containsExactly("q1");
  }

  @Test
  default void keywordQueriesWorkOnTheField() {
    assertThat(forum().select("q=question:\"buying a cheap CAR\"").ids()).containsExactly("q1");
    assertThat(forum().select("q=question:Headph*").ids()).contains("q5");
  }
}
