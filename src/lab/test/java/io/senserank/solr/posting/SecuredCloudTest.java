package io.senserank.solr.posting;

import static io.senserank.solr.posting.Poster.GUITAR;
import static io.senserank.solr.posting.Poster.question;
import static org.apache.solr.security.Sha256AuthenticationProvider.getSaltedHashedValue;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.senserank.solr.Cluster;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.http.config.Registry;
import org.apache.http.config.RegistryBuilder;
import org.apache.http.conn.socket.ConnectionSocketFactory;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.impl.Http2SolrClient;
import org.apache.solr.client.solrj.impl.HttpClientUtil;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.embedded.JettyConfig;
import org.apache.solr.util.SSLTestConfig;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The requests that the plugin sends between nodes, under TLS and Basic authentication. */
@Tag("long")
class SecuredCloudTest {
  private static final SSLTestConfig TLS = new SSLTestConfig(true, false);

  /** Each user's password and role are its name. */
  private static final String SECURITY =
      """
      {"authentication": {"class": "solr.BasicAuthPlugin", "blockUnknown": true, "forwardCredentials": %s,
         "credentials": {"admin": "%s", "writer": "%s", "reader": "%s"}},
       "authorization": {"class": "solr.RuleBasedAuthorizationPlugin",
         "user-role": {"admin": "admin", "writer": "writer", "reader": "reader"},
         "permissions": [{"name": "update", "role": "writer"}, {"name": "read", "role": "reader"},
           {"name": "all", "role": "admin"}]}}
      """;

  @BeforeAll
  static void trustTheNodes() {
    // Only in this mode does the test framework's server speak TLS.
    System.setProperty("jetty.testMode", "true");
    Http2SolrClient.setDefaultSSLConfig(TLS.buildClientSSLConfig());
    HttpClientUtil.setSocketFactoryRegistryProvider(
        new HttpClientUtil.SocketFactoryRegistryProvider() {
          @Override
          public Registry<ConnectionSocketFactory> getSocketFactoryRegistry() {
            return RegistryBuilder.<ConnectionSocketFactory>create()
                .register("https", TLS.buildClientSSLConnectionSocketFactory())
                .build();
          }
        });
  }

  @AfterAll
  static void restoreTheDefaults() {
    System.clearProperty("jetty.testMode");
    Http2SolrClient.resetSslContextFactory();
    HttpClientUtil.resetHttpClientBuilder();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aWriterIsCheckedAndAReaderFindsTheLikeAcrossShards(
      boolean forwardCredentials, @TempDir Path folder) throws Exception {
    JettyConfig https = JettyConfig.builder().withSSLConfig(TLS.buildServerSSLConfig()).build();
    String security =
        SECURITY.formatted(
            forwardCredentials,
            getSaltedHashedValue("admin"),
            getSaltedHashedValue("writer"),
            getSaltedHashedValue("reader"));
    try (Cluster cluster = new Cluster(folder, 2, https, security)) {
      cluster.create("posts", Poster.configset(), 1);
      for (int node = 0; node < 2; node++) {
        try (SolrClient writer = client(cluster, node, "writer");
            SolrClient reader = client(cluster, node, "reader")) {
          writer.deleteByQuery("*:*");
          assertChecked(new Poster(writer));
          writer.commit();
          for (String id : List.of("a", "b")) {
            SolrQuery like = new SolrQuery("{!sense like=" + id + "}");
            assertThat(reader.query(like).getResults().getNumFound()).isEqualTo(21);
          }
          SolrQuery peek = new SolrQuery().setRequestHandler("/sense-posts/question~body");
          peek.setParam("question", "{\"ids\": [\"a\", \"b\"]}");
          for (SolrClient user : List.of(reader, writer)) {
            assertThatThrownBy(() -> user.query(peek))
                .isInstanceOfSatisfying(
                    SolrException.class, e -> assertThat(e.code()).isEqualTo(403));
          }
        }
      }
    }
  }

  /** Of two shards, "a" and "b" are on different ones. A batch is searched from other threads. */
  private static void assertChecked(Poster forum) throws Exception {
    assertThat(forum.post(question("a", GUITAR)).get("duplicateCheck")).isNull();
    assertThat(forum.post(question("b", GUITAR)).get("duplicateCheck").toString())
        .contains("duplicate_of=a");
    SolrInputDocument[] batch =
        IntStream.range(0, 20)
            .mapToObj(i -> question("q" + i, GUITAR))
            .toArray(SolrInputDocument[]::new);
    Map<?, ?> report = (Map<?, ?>) forum.post(batch).get("duplicateCheck");
    assertThat(report).hasSize(1);
    assertThat((Map<?, ?>) report.get("marked")).hasSize(20);
  }

  private static SolrClient client(Cluster cluster, int node, String user) {
    String url = cluster.node(node).getBaseUrl() + "/posts";
    assertThat(url).startsWith("https://127.0.0.1");
    return new Http2SolrClient.Builder(url).withBasicAuthCredentials(user, user).build();
  }
}
