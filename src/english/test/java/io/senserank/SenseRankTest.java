package io.senserank;

import static io.senserank.Samples.RANK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The library with plain Lucene. */
class SenseRankTest {
  private static final List<String> TEXTS =
      List.of(
          "buy a car",
          "org.eclipse.ui.Launcher crashes",
          "Who are you?",
          "",
          "restaurant",
          "toolbar",
          "tool belt",
          "children",
          "laptops");

  private static IndexSearcher index(List<String> texts) throws IOException {
    Directory directory = new ByteBuffersDirectory();
    IndexWriterConfig config =
        new IndexWriterConfig(RANK.analyzer())
            .setMergePolicy(NoMergePolicy.INSTANCE)
            .setMaxBufferedDocs(70);
    try (IndexWriter writer = new IndexWriter(directory, config)) {
      for (String text : texts) {
        writer.addDocument(RANK.fields("text", text));
      }
    }
    return new IndexSearcher(DirectoryReader.open(directory));
  }

  @ParameterizedTest
  @CsvSource({
    "purchase an automobile,buy a car",
    "launcher,org.eclipse.ui.Launcher crashes",
    "who are you,Who are you?",
    "restaurnat,restaurant",
    "tool bar,toolbar",
    "child,children",
    "notebook computer,laptops"
  })
  void retrievalFindsOtherWordings(String query, String best) throws IOException {
    assertThat(TEXTS.get(RANK.search(index(TEXTS), "text", query)[0].doc)).isEqualTo(best);
  }

  @Test
  void withoutContextHitsOverManySegmentsHaveTheScoresOfTheirPairsBestFirst() throws IOException {
    IndexSearcher searcher = index(Samples.QUESTIONS);
    for (String query : Samples.QUESTIONS.subList(1, 30)) {
      ScoreDoc[] hits = RANK.withContext(false).search(searcher, "text", query);
      assertThat(hits[0].score).isEqualTo(1);
      assertThat(Arrays.stream(hits).map(hit -> -hit.score).toList()).isSorted();
      assertThat(hits)
          .allMatch(hit -> hit.score == RANK.score(query, Samples.QUESTIONS.get(hit.doc)));
    }
  }

  @Test
  void anyHitsCanBeRerankedAndExplained() throws IOException {
    IndexSearcher searcher = index(TEXTS);
    String query = "purchase an automobile";
    SenseRank rank = RANK.withContext(false);
    ScoreDoc[] hits =
        rank.rerank(
            searcher, "text", query, searcher.search(new MatchAllDocsQuery(), 99).scoreDocs);

    assertThat(hits).hasSize(TEXTS.size());
    assertThat(TEXTS.get(hits[0].doc)).isEqualTo("buy a car");
    for (ScoreDoc hit : hits) {
      assertThat(hit.score).isEqualTo(RANK.score(query, TEXTS.get(hit.doc)));
      assertThat(rank.explain(searcher, "text", query, hit.doc))
          .isEqualTo(RANK.explain(query, TEXTS.get(hit.doc)));
    }
    assertThat(RANK.rerank(searcher, "text", query, new ScoreDoc[0])).isEmpty();
    assertThatThrownBy(() -> RANK.explain(searcher, "text", query, 99))
        .hasMessageContaining("no document 99");
  }

  @Test
  void duplicatesNeedAThresholdThatAScoreCanReach() {
    assertThat(RANK.duplicates(List.of(), 0.5f).clusters()).isEmpty();
    assertThatThrownBy(() -> RANK.duplicates(TEXTS, 50)).hasMessageContaining("threshold 50");
  }

  @Test
  void nothingMatchesAnEmptyQueryAnAbsentFieldOrAClosedFilter() throws IOException {
    IndexSearcher searcher = index(TEXTS);
    assertThat(RANK.search(searcher, "text", " ? ")).isEmpty();
    assertThat(RANK.search(searcher, "other", "car")).isEmpty();
    assertThat(RANK.search(searcher, "text", "car", 10, new MatchNoDocsQuery())).isEmpty();
  }

  @Test
  void pastALimitTheRefusalNamesIt() throws IOException {
    assertThatThrownBy(() -> RANK.score("a".repeat(1_000_001), "b"))
        .hasMessageContaining("1000000");
    assertThatThrownBy(() -> RANK.fields("text", "a".repeat(1_000_001)))
        .hasMessageContaining("1000000");
    IndexSearcher searcher =
        index(Collections.nCopies(40, "The printer jams again. ".repeat(4000)));
    assertThatThrownBy(() -> RANK.search(searcher, "text", "car", 10_001, null))
        .hasMessageContaining("depth=10001");
    assertThatThrownBy(
            () ->
                RANK.withMeasure("kernel")
                    .search(searcher, "text", "The printer jams a lot. ".repeat(400)))
        .hasMessageContaining("work budget");
  }
}
