package io.senserank.solr.query;

import io.senserank.solr.request.Requests;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.HighlightParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.request.SolrQueryRequest;
import org.jspecify.annotations.Nullable;

/**
 * The search that a request's {@code [sense]} explains: its {@code {!sense_rerank}}, or else its
 * first {@code {!sense}}.
 */
public final class MainSearch {
  private @Nullable Ranking ranking;

  private MainSearch() {}

  /** Whether the request has a search by sense, even one that is still being parsed. */
  public static boolean exists(SolrQueryRequest request) {
    return request.getContext().containsKey(MainSearch.class);
  }

  /** Makes way for the search that is about to be parsed, ahead of those in its filters. */
  public static MainSearch reserve(SolrQueryRequest request) {
    MainSearch search = new MainSearch();
    request.getContext().put(MainSearch.class, search);
    return search;
  }

  /** Null if the request has none. */
  public static @Nullable Ranking of(SolrQueryRequest request) {
    return request.getContext().get(MainSearch.class) instanceof MainSearch search
        ? search.ranking
        : null;
  }

  /** Fills the reserved place. */
  public void set(Ranking parsed, SolrQueryRequest request) {
    ranking = parsed;
    // In a second round to the shards, the reasons would need a second ranking. That one would
    // lack the collection's statistics, and might see another index.
    SolrParams params = request.getParams();
    if (parsed.usesContext()
        && Requests.distributed(request) != null
        && params.get(ShardParams.DISTRIB_SINGLE_PASS) == null
        && wantsReasons(params)) {
      Requests.set(request, ShardParams.DISTRIB_SINGLE_PASS, "true");
    }
  }

  private static boolean wantsReasons(SolrParams params) {
    String fields = Requests.values(params, CommonParams.FL).toString();
    return fields.contains("[sense")
        || fields.contains("[explain")
        || params.getBool(HighlightParams.HIGHLIGHT, false)
        || params.getBool(CommonParams.DEBUG_QUERY, false)
        || params.get(CommonParams.DEBUG) != null;
  }
}
