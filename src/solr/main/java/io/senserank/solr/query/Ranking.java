package io.senserank.solr.query;

import io.senserank.search.rank.PreparedSearch;
import io.senserank.search.rank.SenseSearch;
import io.senserank.solr.field.FieldQueries;
import io.senserank.solr.field.FieldQueryParser;
import io.senserank.solr.field.LexiconSettings;
import io.senserank.solr.request.Options;
import io.senserank.solr.request.PreFilters;
import io.senserank.solr.request.Refusal;
import io.senserank.solr.request.RequestFilters;
import io.senserank.solr.request.Requests;
import io.senserank.solr.request.SenseParser;
import io.senserank.solr.version.SenseMetrics;
import java.io.IOException;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.search.SyntaxError;
import org.jspecify.annotations.Nullable;

/**
 * A search by sense, and the documents that it may rank. Fit to be part of a cache key.
 *
 * @param statedFilters the text of {@code preFilter}
 * @param metrics those of the parser that made it
 */
public record Ranking(
    FieldQueries queries,
    SenseSearch search,
    Candidates candidates,
    List<String> statedFilters,
    SenseMetrics metrics) {
  private record Key(Ranking ranking, @Nullable Query firstPass, IndexSearcher searcher) {}

  /**
   * Reads the options of either parser.
   *
   * @param reranker the reranker's settings; null for {@code {!sense}}
   */
  public static Ranking parse(
      SenseParser parser,
      @Nullable String text,
      @Nullable LexiconSettings reranker,
      SenseMetrics metrics)
      throws SyntaxError {
    Options options = parser.options();
    RequestFilters.of(parser.getReq()).countSearch();
    FieldQueries queries = new FieldQueryParser(options, reranker).parse(text);
    int depth = options.depth(SenseSearch.defaultDepth(queries.fields().get(0).comparison()));
    float minScore = reranker == null ? options.minScore() : 0;
    List<String> like = options.all(Options.LIKE).stream().distinct().toList();
    Query excluded = null;
    if (like.size() > 1) {
      throw Refusal.of("like names one document, not " + like);
    }
    if (!like.isEmpty()) {
      if (StringUtils.isNotBlank(text)) {
        throw Refusal.of(
            "like=" + like.get(0) + " takes the place of the text: give only one of them");
      }
      LikeDocument document = new LikeDocument(parser.getReq(), like.get(0));
      queries = document.asQueries(queries);
      excluded = document.query();
    }
    return new Ranking(
        queries,
        new SenseSearch(queries.fields(), depth, minScore),
        new Candidates(PreFilters.of(parser, reranker != null), excluded),
        PreFilters.statedText(options),
        metrics);
  }

  /**
   * The ranked best matches of the first pass, or of the search's own where that is null. Solr
   * makes several weights of a query for facets, groups and explanations, so a request keeps them.
   */
  public Hits hits(SolrIndexSearcher searcher, @Nullable Query firstPass) throws IOException {
    return Requests.once(new Key(this, firstPass, searcher), () -> rank(searcher, firstPass));
  }

  private Hits rank(SolrIndexSearcher searcher, @Nullable Query firstPass) throws IOException {
    long start = System.nanoTime();
    try {
      PreparedSearch prepared = search.prepare(searcher, -1);
      Query query = firstPass == null ? prepared.candidateQuery() : firstPass;
      int[] best = candidates.best(searcher, query, search.candidateCount());
      Hits hits = new Hits(prepared.rank(best, Requests.checkpoint()).hits());
      metrics.ranked(best.length, System.nanoTime() - start);
      return hits;
    } catch (IllegalArgumentException e) {
      throw Refusal.of(e);
    }
  }

  /** As {@code debug=query} shows it. It is also the cache key of a sort by {@code query()}. */
  public String describe() {
    return "%s depth=%d minScore=%s preFilter=%s%s%s"
        .formatted(
            queries,
            search.depth(),
            search.minScore(),
            candidates.filters(),
            statedFilters.isEmpty() ? "" : " from " + statedFilters,
            candidates.excluded() == null ? "" : " without=" + candidates.excluded());
  }
}
