package io.senserank.solr.request;

import java.util.List;
import java.util.function.Function;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.SolrCore;
import org.apache.solr.handler.component.ShardHandler;
import org.apache.solr.handler.component.ShardRequest;
import org.apache.solr.handler.component.ShardResponse;
import org.apache.solr.request.SolrRequestHandler;

/** The plugin's own handlers: adds them to a core, and calls them on other cores. */
public final class CoreRequests {
  private CoreRequests() {}

  /** The core's handler at this path, which is added if need be. */
  public static <T extends SolrRequestHandler> T handler(
      SolrCore core, String path, Class<T> type, Function<SolrCore, T> create) {
    SolrRequestHandler known = core.getRequestHandler(path);
    if (type.isInstance(known)) {
      return type.cast(known);
    }
    synchronized (core.getRequestHandlers()) {
      if (!type.isInstance(core.getRequestHandler(path))) {
        T handler = create.apply(core);
        handler.init(new NamedList<>());
        core.registerRequestHandler(path, handler);
      }
      return type.cast(core.getRequestHandler(path));
    }
  }

  /** Asks a handler on all the shards at once, with Solr's own client, and waits for each. */
  public static List<ShardResponse> send(
      SolrCore from, String[] shards, String path, SolrParams params) {
    if (shards.length == 0) {
      return List.of();
    }
    ShardRequest request = new ShardRequest();
    request.params = new ModifiableSolrParams(params);
    request.params.set(CommonParams.QT, path).set(CommonParams.DISTRIB, false);
    request.params.remove(ShardParams.SHARDS_QT);
    request.shards = shards;
    request.actualShards = shards;
    ShardHandler client = from.getCoreContainer().getShardHandlerFactory().getShardHandler();
    for (String shard : shards) {
      client.submit(request, shard, new ModifiableSolrParams(request.params));
    }
    client.takeCompletedIncludingErrors();
    return request.responses;
  }
}
