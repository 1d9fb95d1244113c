package io.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.senserank.SenseRank;
import io.senserank.cli.Run;
import io.senserank.lexicon.Lexicons;
import io.senserank.local.Configset;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;

/** The jar in the home of a standalone Solr. */
@OnEachSolr
class RealStandaloneIT implements InstalledContract {
  @TempDir static Path folder;
  @Parameter String version;
  private RealSolr solr;

  @BeforeParameterizedClassInvocation
  void start(String version) throws Exception {
    solr = new RealSolr(version, folder.resolve(version));
    Run.of("install", solr.home()).output();
    solr.startStandalone();
    solr.create("forum", Forum.configset(), 1);
    solr.create("scratch", Forum.configset(), 1);
    Forum.fill(forum());
  }

  @AfterParameterizedClassInvocation
  void stop() {
    solr.close();
  }

  @Override
  public List<RealSolr> nodes() {
    return List.of(solr);
  }

  @Override
  public Endpoint forum() {
    return solr.endpoint("forum");
  }

  @Override
  public Endpoint scratch() {
    return solr.endpoint("scratch");
  }

  @Override
  public int shards() {
    return 1;
  }

  @Test
  void aLexiconOfOnesOwnWorksFromTheSolrHome(@TempDir Path work) throws Exception {
    Path lexicon = solr.home().resolve("site.lexicon");
    Run.of(
            "lexicon",
            "build",
            "--out",
            lexicon,
            Files.writeString(work.resolve("synonyms.txt"), "k8s, kubernetes\n"))
        .output();
    solr.create("own", Configset.shipped().withQuestionField("en", lexicon), 1);
    Endpoint own = solr.endpoint("own");
    own.update(List.of(Map.of("id", "1", "question", "kubernetes"))).ok();
    assertThat(own.ask("/similar", "q=k8s").ids()).containsExactly("1");

    if (solr.major() == 9) {
      Path outside = Files.copy(lexicon, work.resolve("site.lexicon"));
      Map<String, String> type =
          Map.of("name", "x", "class", SenseField.class.getName(), "lexicon", outside.toString());
      assertThat(own.post("/schema", Map.of("add-field-type", type)).json().toString())
          .contains("security policy", "Solr home");
    }
  }

  @Test
  void anIndexOfTheLastReleaseIsSearched() throws Exception {
    assumeFalse(
        version.startsWith("9.7"),
        "it was written by Lucene 9.12, and no Lucene reads a later one's");
    Path core = solr.home().resolve("upgraded");
    Configset.shipped()
        .withSchema("<field name='one' type='sense_en' stored='false'/>")
        .writeTo(core.resolve("conf"));
    FileUtils.copyDirectory(
        new File("test-index/format-2/index"), core.resolve("data/index").toFile());
    solr.endpoint("admin").get("/cores?action=CREATE&name=upgraded").ok();
    String query = "purchase an automobile";
    assertThat(
            solr.endpoint("upgraded")
                .select("q={!sense f=one context=false}" + query)
                .ok()
                .at("/response/docs/0/score")
                .floatValue())
        .isEqualTo(SenseRank.bundled().score(query, "How do I buy a car?"));
  }

  @Test
  void theMetricsCountRankingsAndNameTheLexicon() {
    forum().select("q={!sense}what is counted?").ok();
    String metrics =
        solr.endpoint("admin")
            .get(
                solr.major() == 9
                    ? "/metrics?group=core&prefix=QUERYPARSER.sense"
                    : "/metrics?wt=prometheus")
            .json()
            .toString();
    assertThat(metrics)
        .contains(Lexicons.inUserCache().bundled().manifest().version())
        .containsPattern(
            solr.major() == 9
                ? "sense.rankings\":\\{\"count\":[1-9]"
                : "solr_core_sense_rankings_milliseconds_count\\{[^}]*\\} [1-9]")
        .containsPattern(
            solr.major() == 9
                ? "sense.candidates\":[1-9]"
                : "solr_core_sense_candidates_total\\{[^}]*\\} [1-9]");
  }

  @Test
  void installAsksARunningSolrWhichJarItNeeds(@TempDir Path elsewhere) {
    assertThat(solr.register("forum", elsewhere.toString()).output())
        .doesNotContain("Taking the jar");
    assertThat(elsewhere.resolve("lib").toFile().list())
        .containsExactly(solr.home().resolve("lib").toFile().list());
  }

  @Test
  void benchTimesARunningSolrAndLeavesNoCoreBehind(@TempDir Path set) throws Exception {
    Files.writeString(
        set.resolve("corpus.tsv"), "1\tHow do I buy a car?\n2\tWhy is the sky blue?\n");
    Files.writeString(set.resolve("queries.tsv"), "q\tpurchase an automobile\n");
    Files.writeString(set.resolve("qrels.tsv"), "q\t1\n");
    Run run =
        Run.of(
            "bench",
            set,
            "--url",
            solr.url(),
            "--peers=none",
            "--parts=latency",
            "--measures=sense",
            "--depths=5",
            "--warm-up=3");
    assertThat(run.output()).contains("| BM25 ", "| sense, depth 5 ");
    assertThat(solr.home().toFile().list()).noneMatch(name -> name.startsWith("bench"));
  }
}
