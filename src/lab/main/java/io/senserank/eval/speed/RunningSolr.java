package io.senserank.eval.speed;

import io.senserank.local.Configset;
import io.senserank.local.LocalSolr;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrRequest.METHOD;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.request.CoreAdminRequest;
import org.apache.solr.client.solrj.request.GenericSolrRequest;
import org.apache.solr.common.util.Utils;
import org.jspecify.annotations.Nullable;

/**
 * A standalone Solr that runs on this machine with the plugin. Closing deletes the cores that were
 * added to it.
 */
final class RunningSolr implements TimedSolr {
  private final String url;
  private final SolrClient client;
  private final Path home;
  private final List<String> cores = new ArrayList<>();

  RunningSolr(String url) throws IOException {
    this.url = StringUtils.stripEnd(url, "/");
    client = LocalSolr.newClient(this.url);
    home = Path.of(String.valueOf(info("solr_home")));
    if (!"std".equals(info("mode")) || !Files.isDirectory(home)) {
      client.close();
      throw new IllegalArgumentException(url + " is not a standalone Solr on this machine");
    }
  }

  @Override
  public String create(String name, Configset configset) throws IOException, SolrServerException {
    // A new folder, so that no core of the user's is touched.
    String core = "bench-" + name + "-" + UUID.randomUUID();
    configset.writeTo(home.resolve(core).resolve("conf"));
    CoreAdminRequest.createCore(core, core, client);
    cores.add(core);
    return url + "/" + core;
  }

  @Override
  public Duration cpuTime() {
    return Duration.ofNanos(
        Uncheck.get(() -> info("system/processCpuTime")) instanceof Number used
            ? used.longValue()
            : 0);
  }

  @Override
  public long liveHeap() {
    throw new UnsupportedOperationException("a running Solr cannot be made to collect its garbage");
  }

  private @Nullable Object info(String path) throws IOException {
    try {
      return Utils.getObjectByPath(
          client.request(new GenericSolrRequest(METHOD.GET, "/admin/info/system")), false, path);
    } catch (SolrServerException e) {
      throw new IOException(url + " does not answer: " + e.getMessage(), e);
    }
  }

  @Override
  public void close() throws IOException {
    try (client) {
      for (String core : cores) {
        CoreAdminRequest.unloadCore(
            core, /* deleteIndex= */ true, /* deleteInstanceDir= */ true, client);
      }
    } catch (SolrServerException e) {
      throw new IOException(e);
    }
  }
}
