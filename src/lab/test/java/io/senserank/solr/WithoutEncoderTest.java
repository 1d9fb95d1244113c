package io.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.local.Configset;
import io.senserank.local.LocalSolr;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** This module never has the encoder's add-on on its class path. */
class WithoutEncoderTest {
  @Test
  void searchesAndTheCheckSayWhatToInstallAndTheRestGoesOn() throws Exception {
    try (LocalSolr local = LocalSolr.standalone()) {
      local.create(
          "site",
          Configset.shipped()
              .replace(
                  Configset.CONFIG,
                  "<str name=\"onDuplicate\">mark</str>",
                  "<str name=\"measure\">deep_duplicate</str>"));
      Endpoint site = new Endpoint(local.url() + "/site");
      List<Map<String, String>> post = List.of(Map.of("id", "1", "question", "A cheap car"));
      site.update(post).ok();
      assertThat(
              List.of(
                  site.ask("/similar", "q=car", "sense.measure=deep").refusal(),
                  site.select("q={!func}sense(question,'car',deep_duplicate)").refusal(),
                  site.post("/update?processor=check-duplicates", post).refusal()))
          .allMatch(message -> message.contains("senserank install SOLR_HOME --encoder"));
      assertThat(site.ask("/similar", "q=car").ids()).containsExactly("1");
    }
  }
}
