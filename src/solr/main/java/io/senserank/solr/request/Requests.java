package io.senserank.solr.request;

import io.senserank.search.index.FieldQuery;
import io.senserank.search.rank.DocumentScorer;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.util.IOSupplier;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.handler.ContentStreamHandlerBase;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.request.SolrRequestHandler;
import org.apache.solr.request.SolrRequestInfo;
import org.apache.solr.search.QueryLimits;
import org.apache.solr.search.QueryLimitsExceededException;
import org.jspecify.annotations.Nullable;

/** What the plugin needs to know of, and to add to, the request that is being served. */
public final class Requests {
  private Requests() {}

  /** The search in progress; null in other handlers, and while caches are warmed. */
  public static @Nullable ResponseBuilder search() {
    SolrRequestInfo info = SolrRequestInfo.getRequestInfo();
    return info == null ? null : info.getResponseBuilder();
  }

  /** The search, if this request is the one that sends it out to the shards. */
  public static @Nullable ResponseBuilder distributed(SolrQueryRequest request) {
    ResponseBuilder search = search();
    return search != null && search.req == request && search.isDistributed() ? search : null;
  }

  static @Nullable SolrRequestHandler handler(SolrQueryRequest request) {
    String path = request.getPath();
    if (path == null) {
      return null;
    }
    SolrRequestHandler handler = request.getCore().getRequestHandler(path);
    return handler == null && path.equals("/select")
        ? request.getCore().getRequestHandler(request.getParams().get(CommonParams.QT))
        : handler;
  }

  /** Solr runs a delete-by-query on each segment alone, and a failure there closes the index. */
  public static void refuseUpdate(SolrQueryRequest request) {
    if (handler(request) instanceof ContentStreamHandlerBase) {
      throw Refusal.of(
          "a sense query cannot be used in a delete-by-query: search first, then delete by id");
    }
  }

  /** Sets a parameter for the rest of the request, and so for its shards. */
  public static void set(SolrQueryRequest request, String name, String value) {
    request.setParams(new ModifiableSolrParams(request.getParams()).set(name, value));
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

  /** Whether Solr has begun to write the response, and so can no longer refuse the request. */
  public static boolean isAnswering() {
    SolrRequestInfo info = SolrRequestInfo.getRequestInfo();
    NamedList<Object> header = info == null ? null : info.getRsp().getResponseHeader();
    return header != null && header.get("QTime") != null;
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
