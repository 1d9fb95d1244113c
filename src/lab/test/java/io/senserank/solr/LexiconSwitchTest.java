package io.senserank.solr;

import static org.apache.solr.security.Sha256AuthenticationProvider.getSaltedHashedValue;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.senserank.SenseRank;
import io.senserank.files.SolrCollection;
import io.senserank.importers.archive.LexiconArchive;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Lexicons;
import io.senserank.local.Configset;
import io.senserank.local.LocalSolr;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.apache.solr.client.solrj.SolrRequest.METHOD;
import org.apache.solr.client.solrj.request.GenericSolrRequest;
import org.apache.solr.common.util.Utils;
import org.apache.solr.embedded.JettyConfig;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A running collection changes its lexicon without a reload. */
class LexiconSwitchTest {
  private static final String PATH = "/config/lexicons";
  private static final String TEXT = "purchase an automobile";
  private static final String QUESTION = "How do I buy a cheap car?";
  private static final Path SMALL = Path.of("test-index/format-3/small.lexicon");
  private static final List<String> SEARCHES =
      List.of(
          "q={!sense v=$t}",
          "q={!func}sense(question,$t)",
          "rq={!sense_rerank v=$t}",
          "rq={!sense_rerank f=plain_t v=$t}");

  private static float bundledScore;
  private static float smallScore;

  @BeforeAll
  static void score() {
    bundledScore = SenseRank.bundled().score(TEXT, QUESTION);
    smallScore = SenseRank.of(Lexicons.inUserCache().open(SMALL)).score(TEXT, QUESTION);
    assertThat(smallScore).isNotEqualTo(bundledScore);
  }

  @Test
  void aSwitchNeedsNoReloadOutlivesARestartAndYieldsToTheSchema(@TempDir Path home)
      throws Exception {
    Files.copy(SMALL, home.resolve("site.lexicon"));
    try (LocalSolr solr = LocalSolr.start(home, 0, 0)) {
      solr.create("forum", Configset.shipped());
      Endpoint forum = filled(new Endpoint(solr.url() + "/forum"));
      Endpoint status = new Endpoint(solr.url() + "/admin/cores");
      JsonNode started = status.get("").ok().at("/status/forum/startTime");
      assertScores(forum, bundledScore);

      assertThat(forum.post(PATH, Map.of("file", "absent.lexicon")).refusal())
          .contains("absent.lexicon does not exist");
      assertThat(forum.post(PATH, Map.of("names", List.of("nope"))).refusal()).contains("sense_en");
      assertThat(forum.post(PATH, Map.of("fle", "site.lexicon")).refusal()).contains("\"file\"");
      forum.ask(PATH, "file=site.lexicon").ok();
      assertScores(forum, bundledScore);

      forum.post(PATH, Map.of("file", "site.lexicon")).ok();
      assertScores(forum, smallScore);
      assertThat(forum.get(PATH).ok().at("/lexicons/sense_en/file").asText())
          .isEqualTo("site.lexicon");
      assertThat(status.get("").ok().at("/status/forum/startTime")).isEqualTo(started);
    }
    try (LocalSolr solr = LocalSolr.start(home, 0, 0)) {
      Endpoint forum = new Endpoint(solr.url() + "/forum");
      assertScores(forum, smallScore);

      Lexicon small = Lexicons.inUserCache().open(SMALL);
      LexiconArchive.copyOf(small).put("note", new byte[1]).write(home.resolve("site.lexicon"));
      assertThat(version(forum)).isEqualTo(small.manifest().version());
      forum.post(PATH, Map.of()).ok();
      assertThat(version(forum)).isNotEqualTo(small.manifest().version());

      assertThat(forum.post("/schema", replaceType("absent.lexicon")).status()).isEqualTo(400);
      Files.copy(SMALL, home.resolve("other.lexicon"));
      forum.post("/schema", replaceType("other.lexicon")).ok();
      assertThat(version(forum)).isEqualTo(small.manifest().version());
    }
  }

  @Test
  void inSolrCloudNoSearchFailsMeanwhileAndOnlyWhoMayEditTheConfigurationSwitches(
      @TempDir Path folder) throws Exception {
    String security =
        """
        {"authentication": {"class": "solr.BasicAuthPlugin", "blockUnknown": false,
           "credentials": {"admin": "%s", "reader": "%s"}},
         "authorization": {"class": "solr.RuleBasedAuthorizationPlugin",
           "user-role": {"admin": "admin", "reader": "reader"},
           "permissions": [{"name": "config-edit", "role": "admin"}]}}
        """
            .formatted(getSaltedHashedValue("admin"), getSaltedHashedValue("reader"));
    try (Cluster cluster = new Cluster(folder, 2, JettyConfig.builder().build(), security)) {
      cluster.create("forum", Configset.shipped(), 1);
      Endpoint forum = filled(cluster.endpoint(0, "forum"));
      Path first = Path.of(cluster.node(0).getSolrHome(), "site.lexicon");
      Path second = Path.of(cluster.node(1).getSolrHome(), "site.lexicon");
      Files.copy(SMALL, first);
      assertThatThrownBy(() -> switchTo(cluster, "site.lexicon", "admin"))
          .hasMessageContainingAll("nothing was switched", "site.lexicon does not exist");
      Lexicon small = Lexicons.inUserCache().open(SMALL);
      LexiconArchive.copyOf(small).put("note", new byte[1]).write(second);
      assertThatThrownBy(() -> switchTo(cluster, "site.lexicon", "admin"))
          .hasMessageContainingAll("nothing was switched", "the same file");
      Files.copy(SMALL, second, StandardCopyOption.REPLACE_EXISTING);
      assertThat(forum.post(PATH, Map.of("file", "site.lexicon")).status()).isEqualTo(401);
      assertThatThrownBy(() -> switchTo(cluster, "site.lexicon", "reader"))
          .hasMessageContaining("403");
      assertScores(forum, bundledScore);

      AtomicBoolean done = new AtomicBoolean();
      CompletableFuture<Void> searches =
          CompletableFuture.runAsync(
              () -> {
                for (int i = 0; !done.get(); i++) {
                  Answer answer =
                      cluster.endpoint(i % 2, "forum").select("q={!sense}" + TEXT, "fl=*,score");
                  assertThat(Set.copyOf(answer.scores().values())).hasSize(1);
                }
              });
      try {
        for (int i = 0; i < 5; i++) {
          switchTo(cluster, i % 2 == 0 ? "site.lexicon" : "", "admin");
          assertScores(cluster.endpoint(1, "forum"), i % 2 == 0 ? smallScore : bundledScore);
        }
      } finally {
        done.set(true);
      }
      searches.join();

      // A node that is still a step behind names the last version.
      String last = Lexicons.inUserCache().bundled().manifest().version();
      assertThat(
              forum.select("q={!sense}" + TEXT, "sense.shards.lexiconOf.question=" + last).scores())
          .containsEntry("a", bundledScore)
          .containsEntry("b", bundledScore);
      cluster.reload("forum");
      assertScores(forum, smallScore);
    }
  }

  private static void switchTo(Cluster cluster, String file, String user) throws IOException {
    String url = cluster.node(0).getBaseUrl().toString();
    try (SolrCollection forum = new SolrCollection(url, "forum", user + ":" + user)) {
      forum.send(
          new GenericSolrRequest(METHOD.POST, PATH)
              .setRequiresCollection(true)
              .withContent(Utils.toJSON(Map.of("file", file)), "application/json"));
    }
  }

  /** Of two shards, "a" and "b" are on different ones. */
  private static Endpoint filled(Endpoint forum) {
    forum
        .update(
            Stream.of("a", "b")
                .map(id -> Map.of("id", id, "question", QUESTION, "plain_t", QUESTION))
                .toList())
        .ok();
    return forum;
  }

  private static void assertScores(Endpoint forum, float expected) {
    for (String search : SEARCHES) {
      assertThat(forum.select(search, "q=*:*", "t=" + TEXT).scores())
          .as(search)
          .isEqualTo(Map.of("a", expected, "b", expected));
    }
  }

  private static String version(Endpoint forum) {
    return forum.get(PATH).ok().at("/lexicons/sense_en/version").asText();
  }

  private static Map<String, Object> replaceType(String lexicon) {
    return Map.of(
        "replace-field-type",
        Map.of("name", "sense_en", "class", SenseField.class.getName(), "lexicon", lexicon));
  }
}
