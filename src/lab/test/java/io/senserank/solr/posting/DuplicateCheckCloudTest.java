package io.senserank.solr.posting;

import static io.senserank.solr.posting.Poster.GUITAR;
import static io.senserank.solr.posting.Poster.question;
import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.local.Configset;
import io.senserank.local.LocalSolr;
import io.senserank.solr.Cluster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.impl.Http2SolrClient;
import org.apache.solr.client.solrj.request.CoreAdminRequest;
import org.apache.solr.common.util.NamedList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DuplicateCheckCloudTest extends ConcurrentPostingContract {
  @Override
  LocalSolr start() throws IOException {
    return LocalSolr.cloud(2);
  }

  @Test
  void aPostToOneNodeIsSeenFromAnotherAndEveryReplicaKeepsTheMark(@TempDir Path folder)
      throws Exception {
    try (Cluster cluster = new Cluster(folder)) {
      cluster.create("posts", Poster.configset(), 2);
      try (SolrClient one = client(cluster, 0);
          SolrClient other = client(cluster, 1)) {
        new Poster(one).post(question("a", GUITAR));
        new Poster(other).post(question("b", GUITAR));
        one.commit();

        SolrQuery marked = new SolrQuery("duplicate_of:a");
        marked.set("shards.preference", "replica.location:local");
        for (SolrClient node : List.of(one, other)) {
          assertThat(node.query(marked).getResults())
              .extracting(document -> document.get("id"))
              .containsExactly("b");
        }
      }
    }
  }

  private static SolrClient client(Cluster cluster, int node) {
    return new Http2SolrClient.Builder(cluster.node(node).getBaseUrl() + "/posts").build();
  }

  @Test
  void aQuestionIsStoredUncheckedWhenAnotherShardIsGone() throws Exception {
    Poster broken = new Poster(solr.create("broken", Configset.shipped()));
    NamedList<?> cores = CoreAdminRequest.getStatus(null, solr.client("")).getCoreStatus();
    for (var core : cores) {
      if (core.getKey().startsWith("broken_shard2")) {
        CoreAdminRequest.unloadCore(core.getKey(), solr.client(""));
      }
    }

    NamedList<Object> response = broken.post(question("b", GUITAR));

    assertThat(response.get("duplicateCheck").toString()).contains("unchecked={b=");
    assertThat(broken.get("b").get("question")).isEqualTo(GUITAR);
  }
}
