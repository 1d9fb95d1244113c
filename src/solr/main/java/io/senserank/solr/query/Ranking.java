package io.senserank.solr.query;

import io.senserank.search.rank.PreparedSearch;
import io.senserank.search.rank.RankedHits;
import io.senserank.search.rank.SenseSearch;
import io.senserank.solr.explain.Evidence;
import io.senserank.solr.field.FieldQueries;
import io.senserank.solr.field.FieldQueryParser;
import io.senserank.solr.field.LexiconSettings;
import io.senserank.solr.request.Options;
import io.senserank.solr.request.PreFilters;
import io.senserank.solr.request.Refusal;
import io.senserank.solr.request.RequestFilters;
import io.senserank.solr.request.Requests;
import io.senserank.solr.request.SenseParser;
import io.senserank.solr.rerank.RerankQuery;
import io.senserank.solr.version.SenseMetrics;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.search.SyntaxError;
import org.jspecify.annotations.Nullable;

/**
 * A search by sense, and the documents that it may rank. Fit to be part of a cache key.
 *
 * @param reranks whether the candidates come from the request's main query
 * @param like matches the document that is the query
 * @param statedFilters the text of {@code preFilter}
 * @param metrics those of the parser that made it
 */
public record Ranking(
    FieldQueries queries,
    SenseSearch search,
    boolean reranks,
    @Nullable Query like,
    Candidates candidates,
    List<String> statedFilters,
    SenseMetrics metrics) {
  private record Key(Ranking ranking, @Nullable Query firstPass, IndexSearcher searcher) {}

  private record Result(RankedHits ranked, Hits hits) {}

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
    LikeDocument like = LikeDocument.of(options, text);
    Query excluded = null;
    if (like != null) {
      LikeText found = like.find(queries);
      excluded = like.excluded(found, queries.measure());
      queries = found.asQueries(queries);
    }
    return new Ranking(
        queries,
        new SenseSearch(queries.fields(), depth, minScore, options.flag(Options.CONTEXT, true)),
        reranker != null,
        like == null ? null : like.query(),
        new Candidates(PreFilters.of(parser, reranker != null), excluded),
        PreFilters.statedText(options),
        metrics);
  }

  /** Whether its scores depend on the collection. */
  public boolean usesContext() {
    return search.context() && queries.fields().get(0).comparison().readsPosts();
  }

  /** The ranked best matches of the first pass, or of the search's own where that is null. */
  public Hits hits(SolrIndexSearcher searcher, @Nullable Query firstPass) throws IOException {
    return result(searcher, firstPass, Requests::checkpoint).hits;
  }

  /** The evidence for those hits. */
  public Evidence evidence(SolrIndexSearcher searcher, @Nullable Query firstPass) {
    // A cache may have given the hits. Ranking them again must not break off the response.
    return usesContext()
        ? Evidence.ofSearch(() -> result(searcher, firstPass, () -> () -> {}).ranked)
        : Evidence.ofPairs(searcher, queries);
  }

  /** The evidence for the hits of the request that is being served. */
  public Evidence evidence(SolrIndexSearcher searcher) {
    ResponseBuilder request = Requests.search();
    return evidence(
        searcher, reranks && request != null ? RerankQuery.firstPassOf(request.getQuery()) : null);
  }

  /** Call it when a weight is made with a searcher that is not Solr's. */
  public void reportStatistics(IndexSearcher searcher) throws IOException {
    if (usesContext()) {
      SharedStatistics.report(search, searcher);
    }
  }

  /** Solr makes several weights for facets, groups and explanations, so a request ranks once. */
  private Result result(
      SolrIndexSearcher searcher, @Nullable Query firstPass, Supplier<Runnable> checkpoint)
      throws IOException {
    return Requests.once(
        new Key(this, firstPass, searcher), () -> rank(searcher, firstPass, checkpoint.get()));
  }

  private Result rank(SolrIndexSearcher searcher, @Nullable Query firstPass, Runnable checkpoint)
      throws IOException {
    long start = System.nanoTime();
    try {
      int[] own = like == null ? new int[0] : Candidates.ALL.best(searcher, like, 1);
      PreparedSearch prepared = search.prepare(searcher, own.length == 0 ? -1 : own[0]);
      Query query = firstPass == null ? prepared.candidateQuery() : firstPass;
      int[] best = candidates.best(searcher, query, search.candidateCount());
      RankedHits ranked = prepared.rank(best, checkpoint);
      metrics.ranked(best.length, System.nanoTime() - start);
      return new Result(ranked, new Hits(ranked.hits()));
    } catch (IllegalArgumentException e) {
      throw Refusal.of(e);
    }
  }

  /** As {@code debug=query} shows it. It is also the cache key of a sort by {@code query()}. */
  public String describe() {
    Query excluded = candidates.excluded();
    return "%s context=%s depth=%d minScore=%s preFilter=%s%s%s"
        .formatted(
            queries,
            search.context(),
            search.depth(),
            search.minScore(),
            candidates.filters(),
            statedFilters.isEmpty() ? "" : " from " + statedFilters,
            excluded == null
                ? ""
                : " like=" + like + "#" + FieldQueries.digest(new BytesRef(excluded.toString())));
  }
}
