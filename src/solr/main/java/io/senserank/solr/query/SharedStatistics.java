package io.senserank.solr.query;

import io.senserank.search.rank.SenseSearch;
import io.senserank.solr.request.Requests;
import java.io.IOException;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.TermStatistics;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.stats.LocalStatsCache;
import org.jspecify.annotations.Nullable;

/** Follows a {@code statsCache} that shares the shards' statistics. */
public final class SharedStatistics {
  private SharedStatistics() {}

  /** Whether the core has such a cache. */
  public static boolean areConfigured(SolrQueryRequest request) {
    return !request.getSearcher().getStatsCache().getClass().equals(LocalStatsCache.class);
  }

  /**
   * The cache learns which statistics a query needs by making its weight with a searcher of its
   * own, over the request's index. If this is that searcher, asks it for the search's.
   */
  static void report(SenseSearch search, IndexSearcher cache) throws IOException {
    ResponseBuilder request = Requests.search();
    IndexReader index = cache.getIndexReader();
    if (request == null || !index.equals(request.req.getSearcher().getIndexReader())) {
      return;
    }
    search.prepare(
        new IndexSearcher(index) {
          @Override
          public @Nullable CollectionStatistics collectionStatistics(String field)
              throws IOException {
            return cache.collectionStatistics(field);
          }

          /** The search also asks about terms that this shard lacks, which must not be counted. */
          @Override
          public TermStatistics termStatistics(Term term, int documents, long occurrences)
              throws IOException {
            return index.docFreq(term) == 0
                ? super.termStatistics(term, documents, occurrences)
                : cache.termStatistics(term, documents, index.totalTermFreq(term));
          }
        },
        -1);
  }
}
