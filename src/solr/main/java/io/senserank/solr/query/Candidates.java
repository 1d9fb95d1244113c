package io.senserank.solr.query;

import io.senserank.search.candidates.BestDocs;
import io.senserank.solr.version.SolrApi;
import java.io.IOException;
import java.util.List;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.Query;
import org.apache.solr.search.DelegatingCollector;
import org.apache.solr.search.QueryUtils;
import org.apache.solr.search.SolrIndexSearcher;
import org.jspecify.annotations.Nullable;

/**
 * Which documents may be ranked.
 *
 * @param filters Solr's own, post filters among them
 * @param excluded the document that {@code like} names, and those known to be no duplicates of it
 */
public record Candidates(List<Query> filters, @Nullable Query excluded) {
  /** Any document. */
  static final Candidates ALL = new Candidates(List.of(), null);

  /** With more, Lucene spends longer on finding matches to skip than on scoring them. */
  private static final int FEW_CLAUSES = 32;

  /** The query less the excluded documents. */
  public Query restrict(Query query) {
    return excluded == null
        ? query
        : new BooleanQuery.Builder().add(query, Occur.MUST).add(excluded, Occur.MUST_NOT).build();
  }

  /** The best matches of the query among them. */
  @SuppressWarnings("deprecation") // A post filter is one collector, so it can have no manager.
  int[] best(SolrIndexSearcher searcher, Query query, int count) throws IOException {
    SolrIndexSearcher.ProcessedFilter processed = SolrApi.processedFilter(searcher, filters);
    Query filtered = QueryUtils.combineQueryAndFilter(restrict(query), processed.filter);
    DelegatingCollector postFilter = processed.postFilter;
    BestDocs top = new BestDocs(count, /* seeAll= */ postFilter != null || hasManyClauses(query));
    if (postFilter == null) {
      searcher.search(filtered, top);
    } else {
      postFilter.setLastDelegate(top);
      searcher.search(filtered, postFilter);
      postFilter.complete();
    }
    return top.docs();
  }

  private static boolean hasManyClauses(Query query) {
    return query instanceof BooleanQuery all
        && (all.clauses().size() > FEW_CLAUSES
            || all.clauses().stream().anyMatch(clause -> hasManyClauses(SolrApi.queryOf(clause))));
  }
}
