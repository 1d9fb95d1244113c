package io.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.senserank.files.TextFile;
import io.senserank.local.Configset;
import io.senserank.local.Indexer;
import io.senserank.local.LocalSolr;
import io.senserank.local.ProductFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's requests to {@code $SOLR}, run as they are printed. */
class ManualTest {
  @TempDir static Path folder;
  private static LocalSolr solr;
  private static Manual querying;

  @BeforeAll
  static void start() throws Exception {
    solr = LocalSolr.standalone();
    Indexer.index(
        solr.create("questions", Configset.shipped()),
        TextFile.read(ProductFiles.sampleQuestions()));
    querying = new Manual(Path.of("docs/querying.md"), solr.url() + "/questions", folder);
  }

  @AfterAll
  static void stop() throws IOException {
    solr.close();
  }

  @Test
  void everySearchFindsSomething() throws Exception {
    List<JsonNode> responses = new ArrayList<>();
    for (String commands : querying.examples("sh")) {
      responses.addAll(querying.curl(commands));
    }
    assertThat(responses)
        .filteredOn(json -> json.has("response"))
        .hasSizeGreaterThan(10)
        .allMatch(json -> json.at("/response/numFound").asInt() > 0);

    // The fused search: v1 shares no word with the text, and q1 is the text but has no vector.
    List<Answer> fused =
        responses.stream()
            .filter(json -> json.findValuesAsText("id").contains("v1"))
            .map(json -> new Answer(200, json))
            .toList();
    assertThat(fused.get(0).ids()).startsWith("v1", "q1");
    assertThat(fused.get(0).scores()).containsEntry("q1", 0.3f);
  }

  @Test
  void solrjRunsItsExample() throws Exception {
    assertThat(
            querying
                .java(querying.examples("java").get(0), System.getProperty("java.class.path"))
                .lines()
                .findFirst()
                .orElseThrow())
        .contains("How do I buy a cheap car?", "shared sense");
  }

  @Test
  void pysolrRunsItsExample() throws Exception {
    assertThat(
            querying.python(querying.examples("python").get(0)).lines().findFirst().orElseThrow())
        .contains("How do I buy a cheap car?", "('automobile', 'car')");
  }

  @Test
  void aLiveCoreMovesToTheFieldWhileItIsSearchedAndChanged() throws Exception {
    solr.create("live", Configset.shipped().withSchema("<field name=\"title\" type=\"text_en\"/>"));
    Endpoint live = new Endpoint(solr.url() + "/live");
    int size = 1500;
    live.update(
            IntStream.range(0, size)
                .mapToObj(i -> Map.of("id", "d" + i, "title", "buy car " + i, "votes_i", 7))
                .toList())
        .ok();
    Manual operations = new Manual(Path.of("docs/operations.md"), live.url(), folder);
    AtomicInteger changed = new AtomicInteger();
    try (Load load = new Load()) {
      load.repeat(
          1,
          random ->
              assertThat(live.select("q=title:car", "rq={!sense_rerank f=title}automobile").ids())
                  .hasSize(10));
      load.repeat(
          1,
          random -> {
            int next = changed.get();
            if (next < size / 3) {
              live.post("/update", Map.of("delete", "d" + 3 * next)).ok();
              live.post(
                      "/update",
                      List.of(
                          Map.of("id", "d" + (3 * next + 1), "title", Map.of("set", "sell car"))))
                  .ok();
              changed.incrementAndGet();
            }
            live.select("q=*:*").ok();
          });
      operations.curl(operations.examples("sh").get(0));
      operations.python(operations.examples("python").get(0));
    }
    live.update(List.of()).ok();

    assertThat(live.select("q=title:* -title_sense:*").found()).isZero();
    assertThat(live.select("q=*:*").found()).isEqualTo(size - changed.get());
    assertThat(live.select("q=votes_i:7 AND title:car").found()).isEqualTo(size - changed.get());
    assertThat(live.select("q=title_sense:sell").found()).isEqualTo(changed.get());
    assertThat(operations.curl(operations.examples("sh").get(1)).get(0).at("/response/docs"))
        .hasSize(10);
  }
}
