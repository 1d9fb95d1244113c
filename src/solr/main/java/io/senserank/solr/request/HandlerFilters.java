package io.senserank.solr.request;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.search.Query;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.PluginInfo;
import org.apache.solr.core.RequestParams;
import org.apache.solr.handler.RequestHandlerBase;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.request.LocalSolrQueryRequest;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.SyntaxError;
import org.apache.solr.util.SolrPluginUtils;

/** The filters that a handler adds to every request, which a client cannot take away. */
public final class HandlerFilters {
  private HandlerFilters() {}

  /** Solr's {@code explainOther} names documents without applying any filter. */
  public static boolean hideFromExplainOther(int doc) throws IOException {
    ResponseBuilder search = Requests.search();
    if (search == null || search.req.getParams().get(CommonParams.EXPLAIN_OTHER) == null) {
      return false;
    }
    try {
      List<Query> filters = PreFilters.parse(of(search.req), search.req);
      return !filters.isEmpty() && !search.req.getSearcher().getDocSet(filters).exists(doc);
    } catch (SyntaxError e) {
      throw new SolrException(SolrException.ErrorCode.BAD_REQUEST, e);
    }
  }

  /** Has Solr work out the parameters again, for the same request without its own filters. */
  public static List<String> of(SolrQueryRequest request) {
    if (!(Requests.handler(request) instanceof RequestHandlerBase handler)) {
      return List.of();
    }
    ModifiableSolrParams params = new ModifiableSolrParams(request.getParams());
    params.remove(CommonParams.FQ);
    // Solr blanks this one once it has applied the sets that it names.
    params.set(RequestParams.USEPARAM, request.getOriginalParams().get(RequestParams.USEPARAM));
    for (String name : List.copyOf(params.getParameterNames())) {
      if (name.equals(CommonParams.JSON) || name.startsWith(CommonParams.JSON + ".")) {
        params.remove(name);
      }
    }
    try (SolrQueryRequest bare = new LocalSolrQueryRequest(request.getCore(), params)) {
      PluginInfo info = handler.getPluginInfo();
      if (info != null && info.attributes.containsKey(RequestParams.USEPARAM)) {
        bare.getContext().put(RequestParams.USEPARAM, info.attributes.get(RequestParams.USEPARAM));
      }
      NamedList<?> settings = handler.getInitArgs();
      SolrPluginUtils.setDefaults(
          handler,
          bare,
          null,
          RequestHandlerBase.getSolrParamsFromNamedList(settings, PluginInfo.APPENDS),
          RequestHandlerBase.getSolrParamsFromNamedList(settings, PluginInfo.INVARIANTS));
      String[] filters = bare.getParams().getParams(CommonParams.FQ);
      return filters == null ? List.of() : List.of(filters);
    }
  }
}
