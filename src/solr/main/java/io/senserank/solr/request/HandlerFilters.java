package io.senserank.solr.request;

import java.util.List;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.PluginInfo;
import org.apache.solr.core.RequestParams;
import org.apache.solr.handler.RequestHandlerBase;
import org.apache.solr.request.LocalSolrQueryRequest;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.util.SolrPluginUtils;

/** The filters that a handler adds to every request, which a client cannot take away. */
public final class HandlerFilters {
  private HandlerFilters() {}

  /** Those of the handler that serves the request. A join's request for another core has none. */
  public static List<String> of(SolrQueryRequest request) {
    String path = request.getPath();
    if (path == null) {
      return List.of();
    }
    // Where Solr chose the handler in another way, any of the filters may be the handler's.
    return request.getCore().getRequestHandler(path) instanceof RequestHandlerBase handler
        ? of(handler, request)
        : Requests.values(request.getParams(), CommonParams.FQ);
  }

  /** Has Solr work out the handler's parameters again, for the request without its filters. */
  public static List<String> of(RequestHandlerBase handler, SolrQueryRequest request) {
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
      return Requests.values(bare.getParams(), CommonParams.FQ);
    }
  }
}
