package io.senserank.solr.request;

import io.senserank.search.index.FieldQuery;
import io.senserank.search.rank.DocumentScorer;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.util.IOSupplier;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.request.SolrRequestInfo;
import org.apache.solr.search.QueryLimits;
import org.apache.solr.search.QueryLimitsExceededException;
import org.apache.solr.search.SolrIndexSearcher;
import org.jspecify.annotations.Nullable;

/** What the plugin needs to know of, and to add to, the request that is being served. */
public final class Requests {
  private static final Pattern REFERENCE = Pattern.compile("\\$([\\w.]+)");

  private Requests() {}

  /** The search in progress; null in other handlers, and while caches are warmed. */
  public static @Nullable ResponseBuilder search() {
    SolrRequestInfo info = SolrRequestInfo.getRequestInfo();
    return info == null ? null : info.getResponseBuilder();
  }

  /**
   * Solr's searcher for the one that a query was given, or null for a highlighter's or a
   * deletion's. Under {@code timeAllowed} and other limits, Solr 10 wraps its reader in a plain
   * searcher.
   */
  public static @Nullable SolrIndexSearcher solrSearcher(IndexSearcher searcher) {
    if (searcher instanceof SolrIndexSearcher solr) {
      return solr;
    }
    SolrRequestInfo info = SolrRequestInfo.getRequestInfo();
    if (searcher.getTimeout() == null || info == null || info.getReq() == null) {
      return null;
    }
    SolrIndexSearcher own = info.getReq().getSearcher();
    return own.getIndexReader().equals(searcher.getIndexReader()) ? own : null;
  }

  /** The search, if this request is the one that sends it out to the shards. */
  public static @Nullable ResponseBuilder distributed(SolrQueryRequest request) {
    ResponseBuilder search = search();
    return search != null && search.req == request && search.isDistributed() ? search : null;
  }

  /** Every value of a parameter; none if it is not given. */
  public static List<String> values(SolrParams params, String name) {
    String[] values = params.getParams(name);
    return values == null ? List.of() : Arrays.asList(values);
  }

  /** The values of the parameters that a query refers to as {@code $name}. */
  static List<String> referredTo(String query, SolrParams params) {
    return REFERENCE
        .matcher(query)
        .results()
        .map(reference -> reference.group(1))
        .distinct()
        .flatMap(name -> values(params, name).stream())
        .toList();
  }

  /** Whether the request brings content, as every update does. */
  public static boolean hasBody(SolrQueryRequest request) {
    return request.getContentStreams() != null && request.getContentStreams().iterator().hasNext();
  }

  /**
   * Refuses a request that brings content and is no search. Solr runs a delete-by-query on each
   * segment alone, and a failure there closes the index.
   */
  public static void refuseUpdate(SolrQueryRequest request) {
    // A join from another core parses its part with a request of its own.
    SolrRequestInfo served = SolrRequestInfo.getRequestInfo();
    if (search() == null
        && hasBody(served == null || served.getReq() == null ? request : served.getReq())) {
      throw Refusal.of(
          "a sense query cannot be used in a delete-by-query: search first, then delete by id");
    }
  }

  /** Sets a parameter for the rest of the request, and so for its shards. */
  public static void set(SolrQueryRequest request, String name, String... values) {
    request.setParams(new ModifiableSolrParams(request.getParams()).set(name, values));
  }

  /** Keeps Solr from repeating, in the response, the parameters that nodes add for each other. */
  public static void echoOnlyClientParams(SolrQueryRequest request) {
    SolrParams params = request.getParams();
    if (params.getBool(ShardParams.IS_SHARD, false)) {
      // With debug=track the client sees each shard's response.
      set(request, CommonParams.HEADER_ECHO_PARAMS, "none");
    } else if ("all".equalsIgnoreCase(params.get(CommonParams.HEADER_ECHO_PARAMS))) {
      set(request, CommonParams.HEADER_ECHO_PARAMS, "explicit");
    }
  }

  /** Adds a note for the client to the response's header. */
  public static void note(String name, Object value) {
    SolrRequestInfo info = SolrRequestInfo.getRequestInfo();
    NamedList<Object> header = info == null ? null : info.getRsp().getResponseHeader();
    if (header != null && header.get(name) == null) {
      header.add(name, value);
    }
  }

  /** What {@code compute} gave for this key earlier in the request, or else gives now. */
  @SuppressWarnings("unchecked")
  public // Each caller has a type of key of its own.
  static <T> T once(Record key, IOSupplier<T> compute) throws IOException {
    SolrRequestInfo info = SolrRequestInfo.getRequestInfo();
    if (info == null) {
      return compute.get();
    }
    Map<Object, Object> context = info.getReq().getContext();
    Object value;
    synchronized (context) {
      value = context.get(key);
    }
    if (value == null) {
      value = compute.get();
      synchronized (context) {
        context.put(key, value);
      }
    }
    return (T) value;
  }

  /** This thread's scorer for the request, which has the query's words at hand by its next use. */
  public static DocumentScorer scorer(IndexReader index, List<FieldQuery> fields)
      throws IOException {
    record Key(IndexReader index, List<FieldQuery> fields, Thread thread) {}
    return once(
        new Key(index, fields, Thread.currentThread()), () -> new DocumentScorer(index, fields));
  }

  /** Throws once {@code timeAllowed} or another limit is passed; Solr then caches nothing. */
  public static Runnable checkpoint() {
    QueryLimits limits = QueryLimits.getCurrentLimits();
    return () -> {
      if (limits.isLimitsEnabled() && limits.shouldExit()) {
        throw new QueryLimitsExceededException(limits.formatExceptionMessage("sense"));
      }
    };
  }
}
