package io.senserank.solr.request;

import java.util.List;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.CursorMarkParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.ShardHandler;
import org.apache.solr.handler.component.ShardRequest;
import org.apache.solr.handler.component.ShardResponse;
import org.jspecify.annotations.Nullable;

/** Has each shard of a search parse the request again, and reads what the parser left there. */
public final class ShardLookup {
  private static final List<String> NOT_NEEDED =
      List.of(
          ShardParams.SHARDS,
          CommonParams.START,
          CommonParams.SORT,
          CommonParams.DEBUG,
          CommonParams.DEBUG_QUERY,
          CommonParams.TIME_ALLOWED,
          CursorMarkParams.CURSOR_MARK_PARAM,
          "facet",
          "stats",
          "hl",
          "group",
          "expand",
          "mlt",
          "spellcheck");

  private ShardLookup() {}

  /** The first shard's answer under {@code name} to the request with {@code extra} added. */
  public static @Nullable String ask(ResponseBuilder search, SolrParams extra, String name) {
    ModifiableSolrParams params = new ModifiableSolrParams(search.req.getParams());
    NOT_NEEDED.forEach(params::remove);
    params.add(extra);
    // With a list of ids to fetch, Solr runs no search.
    params.set(ShardParams.IDS, "");
    params.set(CommonParams.DISTRIB, false).set(ShardParams.IS_SHARD, true);
    params.set(CommonParams.QT, params.get(ShardParams.SHARDS_QT, search.req.getPath()));
    ShardRequest each = new ShardRequest();
    each.params = params;
    each.shards = search.shards;
    each.actualShards = search.shards;
    ShardHandler handler = search.req.getCoreContainer().getShardHandlerFactory().getShardHandler();
    for (String shard : search.shards) {
      handler.submit(each, shard, new ModifiableSolrParams(params));
    }
    handler.takeCompletedIncludingErrors();
    Throwable failure = null;
    for (ShardResponse response : each.responses) {
      if (response.getException() != null) {
        failure = response.getException();
      } else if (response.getSolrResponse().getResponse().get(name) instanceof String answer) {
        return answer;
      }
    }
    if (failure != null) {
      throw failure instanceof SolrException known
          ? known
          : new SolrException(SolrException.ErrorCode.SERVICE_UNAVAILABLE, failure);
    }
    return null;
  }
}
