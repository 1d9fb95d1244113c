package io.senserank.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.senserank.SenseRank;
import io.senserank.files.SolrCollection;
import io.senserank.local.Configset;
import io.senserank.multistage.WithModels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.request.AbstractUpdateRequest.ACTION;
import org.apache.solr.client.solrj.request.QueryRequest;
import org.apache.solr.client.solrj.request.UpdateRequest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The add-on jar in a stock Solr. */
class MultistageIT {
  private static final String QUERY = "Did Obama purchase a bigger automobile in the UK?";
  private static final String QUESTION = "Who bought a car in London?";

  @TempDir Path home;

  @BeforeEach
  void makeHome() throws IOException {
    Files.writeString(home.resolve("solr.xml"), "<solr/>");
    Configset.shipped().writeTo(home.resolve("site/conf"));
    Files.createFile(home.resolve("site/core.properties"));
  }

  @Test
  void withoutTheAddOnSolrSaysWhatToInstallAndGoesOn() throws IOException {
    Run.of("install", home).output();
    assertRefusedAndStillUp("senserank-multistage.jar");
  }

  @Test
  @WithModels
  void withTheDefaultHeapSolrSaysHowMuchItNeedsAndGoesOn() throws IOException {
    installAddOn();
    assertRefusedAndStillUp("SOLR_HEAP");
  }

  @Test
  @WithModels
  void withAGigabyteItScoresAsTheLibraryDoes() throws IOException {
    installAddOn();
    try (StockSolrProcess solr = new StockSolrProcess(home, "-Xmx1g");
        SolrCollection site = filled(solr)) {
      assertThat(score(site, "multistage"))
          .isEqualTo(SenseRank.bundled().withMeasure("multistage").score(QUERY, QUESTION));
    }
  }

  private void installAddOn() {
    assertThat(Run.of("install", home, "--multistage").output()).contains("more heap");
  }

  private void assertRefusedAndStillUp(String advice) throws IOException {
    try (StockSolrProcess solr = new StockSolrProcess(home);
        SolrCollection site = filled(solr)) {
      assertThatThrownBy(() -> score(site, "multistage")).hasMessageContaining(advice);
      assertThat(score(site, "sense")).isEqualTo(SenseRank.bundled().score(QUERY, QUESTION));
    }
  }

  private static SolrCollection filled(StockSolrProcess solr) throws IOException {
    SolrCollection site = new SolrCollection(solr.url(), "site", null);
    site.send(
        new UpdateRequest()
            .add("id", "1", "question", QUESTION)
            .setAction(ACTION.COMMIT, true, true));
    return site;
  }

  private static Object score(SolrCollection site, String measure) throws IOException {
    SolrQuery query =
        new SolrQuery("{!sense f=question measure=" + measure + "}" + QUERY).setFields("score");
    return site.send(new QueryRequest(query)).getResults().get(0).get("score");
  }
}
