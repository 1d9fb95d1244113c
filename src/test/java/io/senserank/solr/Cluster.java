package io.senserank.solr;

import io.senserank.local.Configset;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.apache.solr.client.solrj.request.CollectionAdminRequest;
import org.apache.solr.cloud.MiniSolrCloudCluster;
import org.apache.solr.embedded.JettyConfig;
import org.apache.solr.embedded.JettySolrRunner;

/** Two SolrCloud nodes with ZooKeeper. Each collection has two shards with a replica on each. */
final class Cluster implements AutoCloseable {
  private final Path folder;
  private final MiniSolrCloudCluster cloud;

  Cluster(Path folder) throws Exception {
    this.folder = folder;
    String settings =
        MiniSolrCloudCluster.DEFAULT_CLOUD_SOLR_XML
            .replaceAll("<int name=\"indexSearcherExecutorThreads\">.*</int>", "")
            .replace("<solr>", "<solr>" + Forum.SOLR_SETTINGS);
    cloud =
        new MiniSolrCloudCluster(
            2, folder.resolve("nodes"), settings, JettyConfig.builder().build());
  }

  void create(String name, Configset configset, int replicas) throws Exception {
    configset.writeTo(folder.resolve(name));
    cloud.uploadConfigSet(folder.resolve(name), name);
    CollectionAdminRequest.createCollection(name, name, 2, replicas).process(cloud.getSolrClient());
    awaitReplicas(name, replicas);
  }

  void awaitReplicas(String name, int replicas) {
    cloud.waitForActiveCollection(name, 2, TimeUnit.MINUTES, 2, 2 * replicas);
  }

  /** The node that leads the collection's first shard. */
  int leadingNode(String name) throws InterruptedException {
    String leader = cloud.getZkStateReader().getLeaderRetry(name, "shard1").getNodeName();
    return node(0).getNodeName().equals(leader) ? 0 : 1;
  }

  void reload(String name) throws Exception {
    CollectionAdminRequest.reloadCollection(name).process(cloud.getSolrClient());
  }

  JettySolrRunner node(int number) {
    return cloud.getJettySolrRunner(number);
  }

  Endpoint endpoint(int node, String collection) {
    return new Endpoint(node(node).getBaseUrl() + "/" + collection);
  }

  @Override
  public void close() throws Exception {
    cloud.shutdown();
  }
}
