package io.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.SenseRank;
import io.senserank.cli.Run;
import io.senserank.local.Configset;
import io.senserank.solr.contract.Contract;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the manual promises of a real Solr, standalone or SolrCloud, besides the contract. */
interface InstalledContract extends Contract {
  List<RealSolr> nodes();

  default RealSolr solr() {
    return nodes().get(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sense", "duplicate", "kernel", "alignment"})
  default void everyPairScoresAsInTheLibrary(String measure) {
    Map<String, Float> scores =
        forum()
            .select(
                "q={!func}sense(question,$text)",
                "text=" + Forum.BROAD,
                "sense.measure=" + measure,
                "fq=question:*",
                "rows=1000")
            .scores();
    SenseRank library = SenseRank.bundled().withMeasure(measure);
    assertThat(scores).hasSameSizeAs(Forum.questions());
    Forum.questions()
        .forEach(
            (id, text) -> assertThat(scores).containsEntry(id, library.score(Forum.BROAD, text)));
  }

  @Test
  default void theShippedConfigsetSearchesAndChecksPosts() throws Exception {
    solr().create("shipped", Path.of("solr-config").toAbsolutePath().toString(), shards());
    Endpoint shipped = solr().endpoint("shipped");
    searchAndCheck(shipped, "question");

    // A moderator says no, and the post is sent again.
    shipped
        .update(
            List.of(
                Map.of(
                    "id",
                    "copy",
                    "not_duplicate_of",
                    Map.of("add-distinct", "car"),
                    "duplicate_of",
                    Collections.singletonMap("set", null),
                    "duplicate_score",
                    Collections.singletonMap("set", null))))
        .ok();
    shipped
        .post(
            "/update?processor=check-duplicates&commit=true",
            List.of(
                Map.of(
                    "id",
                    "copy",
                    "question",
                    "Where can I buy cheap cars?",
                    "body",
                    "**Any** make &amp; <b>model</b>.")))
        .ok();
    assertThat(shipped.select("q=not_duplicate_of:car -duplicate_of:*").ids())
        .containsExactly("copy");
  }

  @Test
  default void theDefaultConfigsetTakesAllThatInstallAdds() throws Exception {
    solr().create("site", "_default", shards());
    Endpoint site = solr().endpoint("site");
    site.post(
            "/schema",
            Map.of(
                "add-field",
                Stream.of("title", "text")
                    .map(name -> Map.of("name", name, "type", "text_general", "multiValued", false))
                    .toList()))
        .ok();
    solr().register("site", "--field=title", "--body-field=text", "--check-posts").output();
    searchAndCheck(site, "title");

    assertThat(site.select("q=*:*", "sort=duplicate_of desc").ids()).startsWith("copy");
    assertThat(
            site.select("q=*:*", "facet=true", "facet.field=duplicate_of")
                .ok()
                .at("/facet_counts/facet_fields/duplicate_of"))
        .hasToString("[\"car\",1]");
    assertThat(
            site.ask("/similar", "q=inexpensive automobile", "hl=true")
                .ok()
                .at("/highlighting/car/title/0")
                .asText())
        .contains("<em>cheap</em>", "<em>cars</em>");

    // A reindex, which does not ask for the check, keeps a moderator's decision.
    site.update(List.of(Map.of("id", "copy", "not_duplicate_of", Map.of("add-distinct", "fish"))))
        .ok();
    site.post(
            "/update?commit=true",
            List.of(Map.of("id", "copy", "title", "Where can I buy cheap cars?")))
        .ok();
    assertThat(site.select("q=not_duplicate_of:fish").ids()).containsExactly("copy");
  }

  @Test
  default void aLexiconOfOnesOwnIsSwitchedToFromTheSolrHome(@TempDir Path work) throws Exception {
    Path lexicon = work.resolve("own.lexicon");
    Run.of(
            "lexicon",
            "build",
            "--out",
            lexicon,
            Files.writeString(work.resolve("synonyms.txt"), "zorble, quandix\n"))
        .output();
    for (RealSolr node : nodes()) {
      Files.copy(lexicon, node.home().resolve("own.lexicon"));
    }
    solr().create("switched", Configset.shipped(), shards());
    Endpoint switched = solr().endpoint("switched");
    switched.update(List.of(Map.of("id", "1", "question", "quandix"))).ok();
    assertThat(switched.ask("/similar", "q=zorble").ids()).isEmpty();
    switched.post("/config/lexicons", Map.of("file", "own.lexicon")).ok();
    assertThat(switched.ask("/similar", "q=zorble").ids()).containsExactly("1");
  }

  /** Posts a question, another one and a copy of the first through the check, and searches them. */
  static void searchAndCheck(Endpoint site, String field) {
    for (List<String> post :
        List.of(
            List.of("car", "Where can I buy cheap cars?"),
            List.of("fish", "Why did my goldfish die?"),
            List.of("copy", "where can I buy cheap cars"))) {
      site.post(
              "/update?processor=check-duplicates&commit=true",
              List.of(Map.of("id", post.get(0), field, post.get(1))))
          .ok();
    }
    assertThat(site.select("q=duplicate_of:car").ids()).containsExactly("copy");
    assertThat(site.ask("/similar", "q=purchase an automobile", "rows=2").ids())
        .containsExactlyInAnyOrder("car", "copy");
    assertThat(site.ask("/duplicates", "sense.like=copy").ids()).containsExactly("car");
  }
}
