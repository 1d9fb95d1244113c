package io.senserank.local;

import com.google.common.base.Throwables;
import com.google.common.io.Closer;
import io.senserank.solr.SenseField;
import io.senserank.text.word.Vocabulary;
import java.io.Closeable;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.impl.Http2SolrClient;
import org.apache.solr.client.solrj.request.CollectionAdminRequest;
import org.apache.solr.client.solrj.request.CoreAdminRequest;
import org.apache.solr.cloud.ZkController;
import org.apache.solr.core.CoreContainer;
import org.apache.solr.core.CoreDescriptor;
import org.apache.solr.core.SolrCore;
import org.apache.zookeeper.server.ServerCnxnFactory;
import org.apache.zookeeper.server.ZooKeeperServer;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.handler.HandlerList;
import org.jspecify.annotations.Nullable;

/**
 * A real Solr in this process, serving HTTP on 127.0.0.1.
 *
 * <pre>{@code
 * try (LocalSolr solr = LocalSolr.standalone()) {
 *   SolrClient questions = solr.create("questions", Configset.shipped());
 * }
 * }</pre>
 */
public final class LocalSolr implements Closeable {
  private static final String ZOOKEEPER = "zookeeper";
  private static final String SOLR_XML =
      """
      <solr>
        <metrics enabled="false"/>
        <solrcloud>
          <str name="host">127.0.0.1</str>
          <int name="hostPort">${hostPort:8983}</int>
          <str name="hostContext">solr</str>
        </solrcloud>
      </solr>
      """;

  // Jersey warns of optional libraries. The field keeps the logger, and so its level, alive.
  private static final Logger JERSEY_LOG = Logger.getLogger("org.glassfish.jersey");

  private final Closer resources;
  private final Path home;
  private final int shards;
  private final SolrServer jetty;
  private final SolrClient admin;

  private LocalSolr(Closer resources, Path home, int shards, SolrServer jetty) {
    this.resources = resources;
    this.home = home;
    this.shards = shards;
    this.jetty = jetty;
    this.admin = connect(url());
  }

  /** Starts a standalone Solr on a free port, in a folder that closing removes. */
  public static LocalSolr standalone() throws IOException {
    return start(null, 0, 0);
  }

  /** Starts SolrCloud likewise; each of its collections has {@code shards} shards. */
  public static LocalSolr cloud(int shards) throws IOException {
    return start(null, 0, shards);
  }

  /**
   * Starts Solr.
   *
   * @param home where the data is kept, or null for a folder that closing removes
   * @param port the port, or 0 for a free one
   * @param shards the shards of each collection in SolrCloud, or 0 for a standalone Solr
   */
  public static LocalSolr start(@Nullable Path home, int port, int shards) throws IOException {
    return start(home, port, shards, new HandlerList());
  }

  /** The same with a {@link Page} in front, which sees each request from the first on. */
  public static LocalSolr start(@Nullable Path home, int port, int shards, Handler page)
      throws IOException {
    if (home != null
        && Files.exists(home.resolve("solr.xml"))
        && Files.exists(home.resolve(ZOOKEEPER)) != (shards > 0)) {
      throw new IllegalArgumentException(
          home + " holds a Solr that was started " + (shards > 0 ? "without" : "with") + " shards");
    }
    JERSEY_LOG.setLevel(Level.SEVERE);
    Closer resources = Closer.create();
    try {
      Path folder = home == null ? temporaryFolder(resources) : home.toAbsolutePath();
      Files.createDirectories(folder);
      if (Files.notExists(folder.resolve("solr.xml"))) {
        Files.writeString(folder.resolve("solr.xml"), SOLR_XML);
      }
      Properties settings = new Properties();
      if (shards > 0) {
        settings.setProperty("zkHost", startZooKeeper(folder.resolve(ZOOKEEPER), resources));
      }
      SolrServer jetty = resources.register(new SolrServer(port));
      jetty.start(folder, settings, page);
      if (shards > 0) {
        awaitReplicas(jetty.cores().getZkController());
      }
      return new LocalSolr(resources, folder, shards, jetty);
    } catch (Exception e) {
      IOUtils.closeQuietly(resources, e::addSuppressed);
      Throwable cause = Throwables.getRootCause(e);
      throw new IOException(
          cause instanceof BindException
              ? "cannot listen on port " + port + ": " + cause.getMessage()
              : "Solr did not start: " + cause,
          e);
    }
  }

  /** The address of Solr, such as {@code http://127.0.0.1:8983/solr}. */
  public String url() {
    return jetty.url();
  }

  /** The vocabulary that a field of a core or collection is running with. */
  Vocabulary vocabulary(String name, String field) {
    CoreContainer cores = jetty.cores();
    CoreDescriptor any =
        cores.getCoreDescriptors().stream()
            .filter(core -> name.equals(shards > 0 ? core.getCollectionName() : core.getName()))
            .findFirst()
            .orElseThrow();
    try (SolrCore core = cores.getCore(any.getName())) {
      return ((SenseField) core.getLatestSchema().getFieldType(field)).vocabulary(core);
    }
  }

  /** The Solr home. */
  public Path home() {
    return home;
  }

  /** Whether there is a core or collection of this name. */
  public boolean has(String name) {
    CoreContainer cores = jetty.cores();
    return shards > 0
        ? cores.getZkController().getClusterState().hasCollection(name)
        : cores.getAllCoreNames().contains(name);
  }

  /** Creates a core or collection, and returns a client for it that closes with this Solr. */
  public SolrClient create(String name, Configset configset)
      throws IOException, SolrServerException {
    Path conf = home.resolve(name).resolve("conf");
    configset.writeTo(conf);
    if (shards > 0) {
      jetty.cores().getZkController().getZkClient().upConfig(conf, name);
      CollectionAdminRequest.createCollection(name, name, shards, 1).process(admin);
    } else {
      CoreAdminRequest.createCore(name, name, admin);
    }
    return client(name);
  }

  /** A client for a core or collection. It closes with this Solr. */
  public SolrClient client(String name) {
    return connect(url() + "/" + name);
  }

  /** Reloads a core or collection. */
  public void reload(String name) throws IOException, SolrServerException {
    if (shards > 0) {
      CollectionAdminRequest.reloadCollection(name).process(admin);
    } else {
      CoreAdminRequest.reloadCore(name, admin);
    }
  }

  /** Also closes when the process is told to stop, as by Ctrl-C. */
  public void closeOnExit() {
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> IOUtils.closeQuietly(this, System.err::println)));
  }

  @Override
  public synchronized void close() throws IOException {
    resources.close();
  }

  /** A client that waits long enough for a large batch. The caller closes it. */
  public static SolrClient newClient(String url) {
    return new Http2SolrClient.Builder(url)
        .useHttp1_1(true)
        .withIdleTimeout(10, TimeUnit.MINUTES)
        .build();
  }

  private synchronized SolrClient connect(String url) {
    return resources.register(newClient(url));
  }

  private static Path temporaryFolder(Closer resources) throws IOException {
    Path folder = Files.createTempDirectory("senserank-solr");
    resources.register(() -> PathUtils.deleteDirectory(folder));
    return folder;
  }

  private static String startZooKeeper(Path folder, Closer resources)
      throws IOException, InterruptedException {
    ZooKeeperServer server = new ZooKeeperServer(folder.toFile(), folder.toFile(), 2000);
    ServerCnxnFactory listener =
        ServerCnxnFactory.createFactory(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 100);
    resources.register(listener::shutdown);
    listener.startup(server);
    return "127.0.0.1:" + listener.getLocalPort();
  }

  /** The collections of an existing home come up some time after the node does. */
  private static void awaitReplicas(ZkController cluster)
      throws InterruptedException, TimeoutException {
    for (String name : cluster.getClusterState().getCollectionNames()) {
      cluster
          .getZkStateReader()
          .waitForState(
              name,
              1,
              TimeUnit.MINUTES,
              (nodes, collection) ->
                  collection.getReplicas().stream().allMatch(replica -> replica.isActive(nodes)));
    }
  }
}
