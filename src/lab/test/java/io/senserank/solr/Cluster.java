package io.senserank.solr;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.senserank.local.Configset;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.solr.client.solrj.request.CollectionAdminRequest;
import org.apache.solr.cloud.MiniSolrCloudCluster;
import org.apache.solr.cloud.ZkTestServer;
import org.apache.solr.common.cloud.Replica;
import org.apache.solr.embedded.JettyConfig;
import org.apache.solr.embedded.JettySolrRunner;

/** SolrCloud nodes, usually two, with ZooKeeper. Each collection has two shards. */
public final class Cluster implements AutoCloseable {
  private final Path folder;
  private final ZkTestServer zooKeeper;
  private final MiniSolrCloudCluster cloud;

  public Cluster(Path folder) throws Exception {
    this(folder, 2, JettyConfig.builder().build(), null);
  }

  /** {@code security}, unless null, must let the user {@code admin} in by that password. */
  public Cluster(Path folder, int nodes, JettyConfig jetty, String security) throws Exception {
    this.folder = folder;
    String settings =
        MiniSolrCloudCluster.DEFAULT_CLOUD_SOLR_XML.replace(
            "<solr>", "<solr>" + Forum.SOLR_SETTINGS);
    zooKeeper = new ZkTestServer(folder.resolve("zookeeper"));
    zooKeeper.run();
    if (security != null) {
      zooKeeper.getZkClient().makePath("/security.json", security.getBytes(UTF_8), true);
    }
    cloud =
        new MiniSolrCloudCluster(nodes, folder.resolve("nodes"), settings, jetty, zooKeeper, false);
  }

  public void create(String name, Configset configset, int replicas) throws Exception {
    create(configset, CollectionAdminRequest.createCollection(name, name, 2, replicas));
    awaitReplicas(name, replicas);
  }

  private void create(Configset configset, CollectionAdminRequest.Create request) throws Exception {
    String name = request.getCollectionName();
    configset.writeTo(folder.resolve(name));
    cloud.uploadConfigSet(folder.resolve(name), name);
    request.setBasicAuthCredentials("admin", "admin").process(cloud.getSolrClient());
  }

  /** The named node leads both shards, and the first of this cluster's has a replica of each. */
  void createLedBy(String leader, String name, Configset configset) throws Exception {
    create(
        configset,
        CollectionAdminRequest.createCollection(name, name, 2, 1).setCreateNodeSet(leader));
    for (String shard : List.of("shard1", "shard2")) {
      CollectionAdminRequest.addReplicaToShard(name, shard)
          .setNode(node(0).getNodeName())
          .process(cloud.getSolrClient());
    }
    awaitReplicas(name, 2);
  }

  String zooKeeper() {
    return zooKeeper.getZkAddress();
  }

  void awaitReplicas(String name, int replicas) {
    awaitActive(name, 2 * replicas);
  }

  /** The replicas of both shards, once so many are active. */
  public List<Replica> awaitActive(String name, int total) {
    cloud.waitForActiveCollection(name, 2, TimeUnit.MINUTES, 2, total);
    return cloud.getZkStateReader().getCollection(name).getReplicas();
  }

  void reload(String name) throws Exception {
    CollectionAdminRequest.reloadCollection(name).process(cloud.getSolrClient());
  }

  public JettySolrRunner node(int number) {
    return cloud.getJettySolrRunner(number);
  }

  Endpoint endpoint(int node, String collection) {
    return new Endpoint(node(node).getBaseUrl() + "/" + collection);
  }

  @Override
  public void close() throws Exception {
    try {
      cloud.shutdown();
    } finally {
      zooKeeper.shutdown();
    }
  }
}
