package io.senserank.solr.query;

import io.senserank.solr.field.FieldQueries;
import org.apache.solr.request.SolrQueryRequest;
import org.jspecify.annotations.Nullable;

/**
 * The search that a request's {@code [sense]} explains: its {@code {!sense_rerank}}, or else its
 * first {@code {!sense}}.
 */
public final class MainSearch {
  private @Nullable FieldQueries queries;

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
  public static @Nullable FieldQueries of(SolrQueryRequest request) {
    return request.getContext().get(MainSearch.class) instanceof MainSearch search
        ? search.queries
        : null;
  }

  /** Fills the reserved place. */
  public void set(FieldQueries parsed) {
    queries = parsed;
  }
}
