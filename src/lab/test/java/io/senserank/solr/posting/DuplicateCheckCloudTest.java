package io.senserank.solr.posting;

import static io.senserank.solr.posting.Poster.GUITAR;
import static io.senserank.solr.posting.Poster.SKY;
import static io.senserank.solr.posting.Poster.question;
import static io.senserank.solr.posting.Poster.with;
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
import org.apache.solr.client.solrj.request.CollectionAdminRequest;
import org.apache.solr.client.solrj.request.CoreAdminRequest;
import org.apache.solr.common.cloud.Replica;
import org.apache.solr.common.util.NamedList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DuplicateCheckCloudTest extends ConcurrentPostingContract {
  @Override
  LocalSolr start() throws IOException {
    return LocalSolr.cloud(2);
  }

  @Override
  String withoutCopies() {
    return "-{!join method=crossCollection fromIndex=forum from=id to=duplicate_of ttl=10 v=*:*}";
  }

  @Test
  void anyReplicaTakesPostsAndEveryReplicaKeepsMarksAndDecisions(@TempDir Path folder)
      throws Exception {
    try (Cluster cluster = new Cluster(folder)) {
      cluster.create("posts", Poster.configset(), 2);
      try (SolrClient node = client(cluster.node(0).getBaseUrl().toString())) {
        CollectionAdminRequest.addReplicaToShard("posts", "shard1", Replica.Type.PULL)
            .process(node);
      }
      List<Replica> replicas = cluster.awaitActive("posts", 5);
      for (int i = 0; i < replicas.size(); i++) {
        try (SolrClient core = client(replicas.get(i).getCoreUrl())) {
          Poster forum = new Poster(core);
          assertThat(String.valueOf(forum.post(question("q" + i, GUITAR)).get("duplicateCheck")))
              .contains(i == 0 ? "null" : "duplicate_of=q0");
          forum.load(with(question("no" + i, SKY), "not_duplicate_of", "x"));
          forum.load(question("no" + i, SKY));
          core.commit();
        }
      }
      long kept = 0;
      for (Replica replica : replicas) {
        try (SolrClient core = client(replica.getCoreUrl())) {
          SolrQuery own =
              new SolrQuery("duplicate_of:q0 OR not_duplicate_of:x").setParam("distrib", false);
          kept +=
              replica.getType() == Replica.Type.PULL
                  ? 0
                  : core.query(own).getResults().getNumFound();
        }
      }
      assertThat(kept).isEqualTo(2 * (4 + 5));
    }
  }

  private static SolrClient client(String url) {
    return new Http2SolrClient.Builder(url).build();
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
