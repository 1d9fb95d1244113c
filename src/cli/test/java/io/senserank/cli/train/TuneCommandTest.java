package io.senserank.cli.train;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import io.senserank.SenseRank;
import io.senserank.cli.Run;
import io.senserank.files.Entry;
import io.senserank.lexicon.Lexicons;
import io.senserank.local.Configset;
import io.senserank.local.Indexer;
import io.senserank.local.LocalSolr;
import io.senserank.similarity.post.Pairing;
import io.senserank.similarity.post.PostModel;
import io.senserank.similarity.post.PostModel.Use;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.common.SolrDocumentList;
import org.apache.solr.common.SolrInputDocument;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TuneCommandTest {
  private static final int CASES = 39;

  @TempDir Path folder;

  @Test
  void learnsFromIdPairsThatBodiesDecideOnThisSite() throws IOException {
    Run run = tune("--duplicates", ids(CASES, i -> "d" + i + ",o" + i), "--no-adapt");

    assertThat(run.output())
        .contains("Took the new weights of sense", "Took the new weights of duplicate")
        .contains("Built the threshold in", "On 39 searches", "precision at 0.5");
    assertThat(prefersTheOriginal(SenseRank.bundled())).isFalse();
    assertThat(prefersTheOriginal(SenseRank.open(out()))).isTrue();
    assertThat(weights(out(), Pairing.QUESTIONS))
        .containsExactly(
            PostModel.of(Lexicons.inUserCache().bundled()).weights(Use.SENSE, Pairing.QUESTIONS));
  }

  @Test
  void duplicatesThatTeachNothingLeaveTheLexiconAsItWas() throws IOException {
    IntFunction<String> wrong = i -> "d" + i + ",x" + (i + 7) % CASES;

    assertThat(tune("--duplicates", ids(CASES, wrong), "--no-adapt").output())
        .contains("Kept the old weights of sense", "Too little to go by for a threshold");
    assertThat(weights(out(), Pairing.POSTS))
        .containsExactly(
            PostModel.of(Lexicons.inUserCache().bundled()).weights(Use.SENSE, Pairing.POSTS));
  }

  @Test
  void aFewDuplicatesAreTooLittleToGoBy() throws IOException {
    Run run = tune("--duplicates", ids(6, i -> "d" + i + (i == 5 ? ",gone" : ",o" + i)));

    assertThat(run.output()).contains("Too little to go by", "there are 5");
    assertThat(run.err()).contains("Passed over 1 pairs");
    assertThat(Lexicons.inUserCache().open(out()).manifest().version())
        .isEqualTo(Lexicons.inUserCache().bundled().manifest().version());
  }

  @Test
  void refusesWhatCannotWork() throws IOException {
    assertThat(tune("--duplicates", ids(3, i -> i + "," + i)).refusal())
        .contains("line 2", "their ids");
    assertThat(tune("--switch").refusal()).contains("--switch");
    assertThat(tune("--no-adapt", "--sample=5").refusal()).contains("--sample");
    assertThat(out()).doesNotExist();
  }

  @Test
  @Tag("encoder")
  void judgesAdaptedVectorsFirst() throws IOException {
    assertThat(tune("--duplicates", ids(CASES, i -> "d" + i + ",o" + i)).output())
        .containsSubsequence(" vectors: ", "weights of sense", "threshold");
    assertThat(prefersTheOriginal(SenseRank.open(out()))).isTrue();
  }

  @Test
  void learnsFromModeratorsMarksAloneAndSwitchesTheCollection() throws Exception {
    try (LocalSolr solr = LocalSolr.standalone()) {
      SolrClient forum = solr.create("forum", Configset.shipped());
      Indexer.indexDocuments(forum, Lists.transform(Tickets.of(CASES), TuneCommandTest::marked));
      Path tuned = solr.home().resolve("tuned.lexicon");
      IntFunction<Run> tune =
          attempt ->
              Run.of(
                  "tune",
                  "--url=" + solr.url(),
                  "--collection=forum",
                  "--no-adapt",
                  "--switch",
                  "--out=" + (attempt < 2 ? tuned : out()));
      assertThat(duplicatesOf(forum)).noneMatch(hit -> hit.get("id").equals("o0"));

      assertThat(tune.apply(0).output()).contains("On 39 searches", "now uses " + tuned);
      assertThat(duplicatesOf(forum)).extracting(hit -> hit.get("id")).containsExactly("o0");
      assertThat(tune.apply(1).output()).contains("now uses " + tuned);
      assertThat(tune.apply(2).refusal()).contains("give it with --lexicon");
    }
  }

  /** The look-alike has the posting check's mark, which is not a decision. */
  private static SolrInputDocument marked(Entry entry) {
    SolrInputDocument document = Indexer.document(entry);
    String number = entry.id().substring(1);
    if (entry.id().startsWith("d")) {
      document.setField("duplicate_of", "o" + number);
    } else if (entry.id().startsWith("x")) {
      document.setField("duplicate_of", "d" + number);
      document.setField("duplicate_score", 0.9);
    }
    return document;
  }

  private static SolrDocumentList duplicatesOf(SolrClient forum) throws Exception {
    SolrQuery query = new SolrQuery().setRequestHandler("/duplicates").setFields("id");
    return forum.query(query.set("sense.like", "d0")).getResults();
  }

  private static boolean prefersTheOriginal(SenseRank rank) {
    float[] scores =
        rank.scores(
            Tickets.duplicate(CASES), List.of(Tickets.original(CASES), Tickets.lookAlike(CASES)));
    return scores[0] > scores[1];
  }

  private static float[] weights(Path lexicon, Pairing pairing) {
    return PostModel.of(Lexicons.inUserCache().open(lexicon)).weights(Use.SENSE, pairing);
  }

  private Run tune(Object... more) throws IOException {
    List<String> lines = new ArrayList<>();
    for (Entry entry : Tickets.of(CASES)) {
      Map<String, String> post =
          Map.of("id", entry.id(), "title", entry.post().title(), "body", entry.post().body());
      lines.add(new ObjectMapper().writeValueAsString(post));
    }
    Path posts = Files.write(folder.resolve("posts.jsonl"), lines);
    return Run.of(
        Stream.concat(Stream.of("tune", posts, "--out", out()), Stream.of(more)).toArray());
  }

  private Path ids(int count, IntFunction<String> row) throws IOException {
    Stream<String> rows = IntStream.range(0, count).mapToObj(row);
    return Files.write(
        folder.resolve("duplicates.csv"),
        Stream.concat(Stream.of("id,duplicate_of"), rows).toList());
  }

  private Path out() {
    return folder.resolve("site.lexicon");
  }
}
