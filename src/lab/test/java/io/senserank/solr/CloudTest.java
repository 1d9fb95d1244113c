package io.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.senserank.Post;
import io.senserank.importers.archive.LexiconArchive;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Lexicons;
import io.senserank.local.Configset;
import io.senserank.solr.contract.Contract;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CloudTest implements Contract {
  private Cluster cluster;

  @BeforeAll
  void start(@TempDir Path folder) throws Exception {
    cluster = new Cluster(folder);
    cluster.create("forum", Forum.configset(), 2);
    cluster.create("scratch", Forum.configset(), 2);
    Forum.fill(forum());
  }

  @AfterAll
  void stop() throws Exception {
    cluster.close();
  }

  @Override
  public Endpoint forum() {
    return cluster.endpoint(0, "forum");
  }

  @Override
  public Endpoint scratch() {
    return cluster.endpoint(1, "scratch");
  }

  @Override
  public int shards() {
    return 2;
  }

  @Test
  void likeWorksWhereARouteKeepsTheSearchOnOneShard() {
    Endpoint solr =
        holding(
            Map.of("id", "a!1", "question", "buy a car"),
            Map.of("id", "a!2", "question", "purchase a car"));
    assertThat(solr.select("q={!sense like=a!1}", "_route_=a!").ids()).containsExactly("a!2");
  }

  @Test
  void aSharedStatsCacheGivesAShardTheWholeCollectionsStatistics() throws Exception {
    String cache = "<statsCache class=\"org.apache.solr.search.stats.ExactStatsCache\"/>";
    cluster.create("exact", Forum.configset().withConfig(cache), 1);
    Endpoint exact = cluster.endpoint(0, "exact");
    for (String way : List.of("q={!sense v=$t}", "rq={!sense_rerank v=$t}")) {
      float together = scoreOfOnePost(scratch(), "a!", way);
      assertThat(scoreOfOnePost(scratch(), "b!", way)).isNotEqualTo(together);
      assertThat(scoreOfOnePost(exact, "b!", way)).isEqualTo(together);
    }
  }

  /** The post is on the shard of "a", and the others are where {@code route} puts them. */
  private static float scoreOfOnePost(Endpoint solr, String route, String way) {
    solr.update(Map.of("delete", Map.of("query", "*:*"))).ok();
    solr.update(SamplePosts.documents(route)).ok();
    solr.update(List.of(SamplePosts.documents("a!copy-").get(0))).ok();
    Post query = SamplePosts.ALL.get("p45");
    JsonNode hit =
        solr.with(way, "q=*:*", "t=" + query.title(), "sense.body=" + query.body())
            .select("sense.bodyField=body", "fq={!term f=id}a!copy-p1", "fl=*,score,why:[sense]")
            .docs()
            .get(0);
    assertThat(hit.at("/why/score")).isEqualTo(hit.get("score"));
    return hit.get("score").floatValue();
  }

  @Test
  void nodesThatDisagreeOnTheLexiconRefuseUntilTheyAgree(@TempDir Path folder) throws Exception {
    Lexicon bundled = Lexicons.inUserCache().bundled();
    Path[] copies = new Path[2];
    for (int node = 0; node < copies.length; node++) {
      copies[node] = Path.of(cluster.node(node).getSolrHome(), "site.lexicon");
      Path note = Files.writeString(folder.resolve("note"), "edition " + node);
      LexiconArchive.copyOf(bundled).put("note", note).write(copies[node]);
    }
    String field =
        """
        <fieldType name="site" class="io.senserank.solr.SenseField" lexicon="site.lexicon"/>
        <field name="title" type="site"/>
        """;
    cluster.create("rollout", Configset.shipped().withSchema(field), 1);
    Endpoint solr = cluster.endpoint(0, "rollout");
    solr.update(List.of(Map.of("id", "1", "title", "buy a car"))).ok();
    for (String query : List.of("q={!sense f=title}car", "q={!func}sense(title,car)")) {
      Answer answer = solr.select(query);
      assertThat(answer.status()).isEqualTo(409);
      assertThat(answer.json().at("/error/msg").asText())
          .contains("disagree on the lexicon", "'title'");
    }

    Files.copy(copies[0], copies[1], StandardCopyOption.REPLACE_EXISTING);
    cluster.reload("rollout");
    assertThat(solr.select("q={!sense f=title}car").ids()).containsExactly("1");
  }
}
