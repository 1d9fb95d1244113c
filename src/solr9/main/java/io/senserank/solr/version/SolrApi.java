package io.senserank.solr.version;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.Query;
import org.apache.solr.client.solrj.SolrRequest;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.CoreContainer;
import org.apache.solr.search.QueryCommand;
import org.apache.solr.search.SolrIndexSearcher;

/** The calls that Solr 9 and 10 spell differently, as Solr 9 has them. */
public final class SolrApi {
  /** The major version of the Solr that this jar is for. */
  static final int MAJOR = 9;

  private SolrApi() {}

  /** The filters as one query, and the post filters as one collector. */
  public static SolrIndexSearcher.ProcessedFilter processedFilter(
      SolrIndexSearcher searcher, List<Query> filters) throws IOException {
    return searcher.getProcessedFilter(null, filters);
  }

  /** Whether a search is also limited to a set of documents, besides its list of filters. */
  public static boolean hasDocSetFilter(QueryCommand command) {
    return command.getFilter() != null;
  }

  /** The clause's query. */
  public static Query queryOf(BooleanClause clause) {
    return clause.getQuery();
  }

  /** Sends a request to a core of another node, with this node's credentials. */
  @SuppressWarnings("deprecation") // Solr 9.7 has no other way to give the address.
  public static CompletableFuture<NamedList<Object>> send(
      CoreContainer node, String coreUrl, SolrRequest<?> request)
      throws IOException, SolrServerException {
    request.setBasePath(coreUrl);
    return node.getUpdateShardHandler().getUpdateOnlyHttpClient().requestAsync(request);
  }
}
