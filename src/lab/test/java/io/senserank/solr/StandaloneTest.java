package io.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.senserank.lexicon.Lexicons;
import io.senserank.local.LocalSolr;
import io.senserank.solr.contract.Contract;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StandaloneTest implements Contract {
  private LocalSolr solr;

  @BeforeAll
  void start(@TempDir Path home) throws Exception {
    Files.writeString(home.resolve("solr.xml"), "<solr>" + Forum.SOLR_SETTINGS + "</solr>");
    solr = LocalSolr.start(home, 0, 0);
    solr.create("forum", Forum.configset());
    solr.create("scratch", Forum.configset());
    Forum.fill(forum());
  }

  @AfterAll
  void stop() throws IOException {
    solr.close();
  }

  @Override
  public Endpoint forum() {
    return new Endpoint(solr.url() + "/forum");
  }

  @Override
  public Endpoint scratch() {
    return new Endpoint(solr.url() + "/scratch");
  }

  @Override
  public int shards() {
    return 1;
  }

  @Test
  void aRequestRanksOnceAndTheMetricsCountIt() {
    long before = metric("rankings").get("count").asLong();
    forum()
        .select(
            "q={!sense depth=7}cheap phone",
            "group=true",
            "group.field=forum_s",
            "debug=true",
            "facet=true",
            "facet.field=forum_s",
            "hl=true")
        .ok();
    assertThat(metric("rankings").get("count").asLong()).isEqualTo(before + 1);
    assertThat(metric("rankings").get("mean_ms").asDouble()).isPositive();
    assertThat(metric("candidates").asLong()).isGreaterThanOrEqualTo(7);
    assertThat(metric("lexicons").get("sense_en").asText())
        .isEqualTo(Lexicons.inUserCache().bundled().manifest().version());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "*:* -{!sense f=question v=car}",
        "{!sense f=question}car",
        "{!frange l=0}sense(question,car)"
      })
  void deleteByQueryIsRefusedThroughTheSecondApiToo(String query) {
    Endpoint core = holding(Map.of("id", "1", "question", "car"));
    Endpoint v2 = new Endpoint(solr.url() + "/____v2/cores/scratch");
    String xml = "<delete><query>" + query + "</query></delete>";
    assertThat(v2.send("/update/xml?wt=json", "application/xml", xml).refusal())
        .contains("delete-by-query");
    core.update(List.of()).ok();
    assertThat(core.select("q=*:*").found()).isEqualTo(1);
  }

  private JsonNode metric(String name) {
    String key = "solr.core.forum:QUERYPARSER.sense." + name;
    JsonNode response = new Endpoint(solr.url()).get("/admin/metrics?key=" + key).ok();
    assertThat(response.get("metrics").has(key)).as("%s", response).isTrue();
    return response.get("metrics").get(key);
  }
}
