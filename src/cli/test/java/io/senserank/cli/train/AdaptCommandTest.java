package io.senserank.cli.train;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.SenseRank;
import io.senserank.cli.Run;
import io.senserank.files.TextFile;
import io.senserank.local.Configset;
import io.senserank.local.Indexer;
import io.senserank.local.LocalSolr;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.solr.client.solrj.SolrServerException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("encoder")
class AdaptCommandTest {
  private static final List<String> TEXTS =
      List.of(
          "id,question",
          "1,Why does my kubelet keep restarting?",
          "2,The kubelet cannot pull an image",
          "3,How do I drain a node?",
          "4,A pod is stuck while terminating");

  @TempDir Path folder;
  private Path texts;
  private Path out;

  @BeforeEach
  void writeTexts() throws IOException {
    texts = Files.write(folder.resolve("texts.csv"), TEXTS);
    out = folder.resolve("adapted.lexicon");
  }

  @Test
  void writesALexiconThatScoresDifferentlyAndCanBeAdaptedAgainInPlace() {
    assertThat(Run.of("adapt", texts, "--out", out).output()).contains("Fitted to 4 texts");

    String query = "kubelet restarts";
    assertThat(SenseRank.open(out).score(query, query)).isEqualTo(1);
    assertThat(SenseRank.open(out).score(query, "the pod keeps crashing"))
        .isNotEqualTo(SenseRank.bundled().score(query, "the pod keeps crashing"));
    assertThat(Run.of("adapt", texts, "--lexicon", out, "--out", out).output())
        .contains("added 0 words");
  }

  @Test
  void readsTheTextsOfACollection() throws IOException, SolrServerException {
    try (LocalSolr solr = LocalSolr.standalone()) {
      Indexer.index(solr.create("faq", Configset.withoutPlugin()), TextFile.read(texts));

      assertThat(Run.of("adapt", "--url", solr.url(), "--collection", "faq", "--out", out).output())
          .contains("Fitted to 4 texts");
    }
    assertThat(out).isNotEmptyFile();
  }

  @Test
  void refusesAnEmptySampleAndAnUnwritableOutput() {
    assertThat(Run.of("adapt", texts, "--out", out, "--sample", 0).refusal()).contains("--sample");
    assertThat(Run.of("adapt", texts, "--out", folder.resolve("missing/x")).refusal())
        .contains("folder is missing");
  }
}
