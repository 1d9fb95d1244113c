package io.senserank.solr.rerank;

import io.senserank.solr.explain.DebugExplanation;
import io.senserank.solr.query.HitsWeight;
import io.senserank.solr.query.Ranking;
import io.senserank.solr.request.Requests;
import io.senserank.solr.version.SolrApi;
import java.io.IOException;
import java.util.Objects;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.DoubleValuesSource;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Sort;
import org.apache.lucene.search.SortField;
import org.apache.lucene.search.TopDocsCollector;
import org.apache.lucene.search.TopFieldCollector;
import org.apache.lucene.search.TopFieldCollectorManager;
import org.apache.lucene.search.Weight;
import org.apache.solr.handler.component.MergeStrategy;
import org.apache.solr.search.CursorMark;
import org.apache.solr.search.ExtendedQuery;
import org.apache.solr.search.QueryCommand;
import org.apache.solr.search.QueryUtils;
import org.apache.solr.search.RankQuery;
import org.apache.solr.search.SolrIndexSearcher;
import org.jspecify.annotations.Nullable;

/**
 * Matches what the user's query matches. Its best {@code depth} get a score by sense, the rest 0.
 *
 * <p>The scores come from the weight and not from a collector, as they do in Solr's own rerankers,
 * because grouping, collapsing and cursors bring their own collectors.
 */
public final class RerankQuery extends RankQuery {
  private final Ranking ranking;
  private final Combination combination;
  private final Query main;

  public RerankQuery(Ranking ranking, Combination combination, Query main) {
    this.combination = combination;
    this.ranking = ranking;
    this.main = main;
  }

  /** The query whose best matches are reranked, given a request's main query. */
  public static Query firstPassOf(Query query) {
    return query instanceof RerankQuery reranked ? reranked.main : QueryUtils.makeQueryable(query);
  }

  @Override
  public RankQuery wrap(Query query) {
    if (query instanceof RerankQuery already) {
      return already;
    }
    RerankQuery wrapped = new RerankQuery(ranking, combination, firstPassOf(query));
    wrapped.setCache(getCache() && !(query instanceof ExtendedQuery own && !own.getCache()));
    return wrapped;
  }

  @Override
  public Weight createWeight(IndexSearcher searcher, ScoreMode mode, float boost)
      throws IOException {
    Query matches = searcher.rewrite(ranking.candidates().restrict(main));
    SolrIndexSearcher solr = Requests.solrSearcher(searcher);
    if (solr == null) {
      ranking.reportStatistics(searcher);
      return searcher.createWeight(matches, mode, boost);
    }
    if (!combination.equals(Combination.SENSE_ALONE)) {
      Query bySense = new RerankQuery(ranking, Combination.SENSE_ALONE, main);
      return searcher.createWeight(
          searcher.rewrite(combination.apply(matches, bySense)), mode, boost);
    }
    return new HitsWeight(
            new DebugExplanation(solr, ranking.queries(), ranking.evidence(solr, main)),
            ranking.hits(solr, main),
            searcher.createWeight(matches, ScoreMode.COMPLETE_NO_SCORES, 1),
            boost)
        .asWeight(this);
  }

  @Override
  public TopDocsCollector<? extends ScoreDoc> getTopDocsCollector(
      int length, QueryCommand command, IndexSearcher searcher) throws IOException {
    SolrIndexSearcher solr = (SolrIndexSearcher) searcher;
    Sort sort = command.getSort();
    if (sort == null) {
      sort = new Sort(SortField.FIELD_SCORE, DoubleValuesSource.fromQuery(main).getSortField(true));
    }
    CursorMark cursor = command.getCursorMark();
    TopFieldCollector sorted =
        new TopFieldCollectorManager(
                solr.weightSort(sort),
                length,
                cursor == null ? null : cursor.getSearchAfterFieldDoc(),
                command.getMinExactCount())
            .newCollector();
    if (!combination.equals(Combination.SENSE_ALONE)) {
      return ScoredCollector.ofQuery(sorted, this, solr);
    }
    boolean hitsLead = command.getSort() == null && cursor == null && isFilteredAlike(command);
    return ScoredCollector.ofHits(
        sorted, () -> ranking.hits(solr, main), hitsLead ? length : Integer.MAX_VALUE);
  }

  /** Whether each candidate is sure to pass the filters that Solr applies afterwards. */
  private boolean isFilteredAlike(QueryCommand command) {
    return !SolrApi.hasDocSetFilter(command)
        && (command.getFilterList() == null
            || ranking.candidates().filters().containsAll(command.getFilterList()));
  }

  @Override
  public @Nullable MergeStrategy getMergeStrategy() {
    return null;
  }

  @Override
  public void visit(QueryVisitor visitor) {
    main.visit(visitor.getSubVisitor(BooleanClause.Occur.MUST, this));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RerankQuery query
        && ranking.equals(query.ranking)
        && combination.equals(query.combination)
        && main.equals(query.main);
  }

  @Override
  public int hashCode() {
    return Objects.hash(ranking, combination, main);
  }

  @Override
  public String toString(String field) {
    return "%ssense_rerank(%s by %s reRankOperator=%s reRankWeight=%s)"
        .formatted(
            getOptions(),
            main,
            ranking.describe(),
            combination.operator().toLower(),
            combination.weight());
  }
}
