package io.senserank.cli.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.cli.Run;
import io.senserank.files.Entry;
import io.senserank.local.Configset;
import io.senserank.local.Indexer;
import io.senserank.local.LocalSolr;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrQuery;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LexiconBuildCommandTest {
  @TempDir private Path folder;

  @Test
  void newSynonymsFindDocumentsIndexedBeforeOnceTheCoreIsReloaded() throws Exception {
    Path lexicon = folder.resolve("site.lexicon");
    Path first = Files.writeString(folder.resolve("first.txt"), "tf, terraform\n");
    Path more =
        Files.writeString(
            folder.resolve("synonyms.txt"), "k8s, kubernetes\n2fa, two factor authentication\n");
    Run.of("lexicon", "build", "--out", lexicon, first).output();
    try (LocalSolr solr = LocalSolr.standalone()) {
      SolrClient client = solr.create("site", Configset.shipped().withQuestionField("en", lexicon));
      Indexer.index(
          client,
          List.of(
              new Entry("k8s", "Upgrading k8s"),
              new Entry("kubernetes", "Kubernetes will not start"),
              new Entry("2fa", "Lost my 2FA codes"),
              new Entry("phrase", "Turn off two-factor authentication"),
              new Entry("terraform", "Installing Terraform")));
      assertThat(found(client, "k8s")).containsExactly("k8s");

      assertThat(Run.of("lexicon", "build", "--lexicon", lexicon, "--out", lexicon, more).output())
          .contains("synonyms.txt: synonyms; added 4 en senses");
      solr.reload("site");

      assertThat(found(client, "k8s")).containsExactlyInAnyOrder("k8s", "kubernetes");
      assertThat(found(client, "kubernetes")).containsExactlyInAnyOrder("k8s", "kubernetes");
      assertThat(found(client, "2fa")).containsExactlyInAnyOrder("2fa", "phrase");
      assertThat(found(client, "two factor authentication")).contains("2fa", "phrase");
      assertThat(found(client, "tf")).containsExactly("terraform");
    }
  }

  @Test
  void aMissingFileOrAnUnknownLanguageIsRefusedInOneLine() {
    Path out = folder.resolve("out.lexicon");
    assertThat(Run.of("lexicon", "build", "--out", out, folder.resolve("nothing.txt")).refusal())
        .contains("nothing.txt: no such file");
    assertThat(Run.of("lexicon", "build", "--out", out, "--language", "klingon").refusal())
        .contains("'klingon' is not a language code");
    assertThat(out).doesNotExist();
  }

  private static List<Object> found(SolrClient client, String text) throws Exception {
    return client.query(new SolrQuery("{!sense f=question}" + text)).getResults().stream()
        .map(document -> document.get("id"))
        .toList();
  }
}
