package io.senserank.solr.query;

import io.senserank.solr.explain.AlignedWords;
import io.senserank.solr.explain.DebugExplanation;
import io.senserank.solr.request.Requests;
import java.io.IOException;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Weight;
import org.apache.solr.search.ExtendedQueryBase;
import org.apache.solr.search.SolrIndexSearcher;
import org.jspecify.annotations.Nullable;

/** Matches the best {@code depth} lexical candidates, scored by sense. */
public final class SenseQuery extends ExtendedQueryBase {
  private final Ranking ranking;

  public SenseQuery(Ranking ranking) {
    this.ranking = ranking;
  }

  @Override
  public Weight createWeight(IndexSearcher searcher, ScoreMode mode, float boost)
      throws IOException {
    SolrIndexSearcher solr = Requests.solrSearcher(searcher);
    if (solr != null) {
      return new HitsWeight(
              new DebugExplanation(solr, ranking.queries(), ranking.evidence(solr, null)),
              ranking.hits(solr, null),
              null,
              boost)
          .asWeight(this);
    }
    ranking.reportStatistics(searcher);
    // Highlighters bring a searcher of their own; for any other this matches nothing.
    return searcher.createWeight(searcher.rewrite(alignedWords()), mode, boost);
  }

  @Override
  public void visit(QueryVisitor visitor) {
    alignedWords().visit(visitor);
  }

  Query alignedWords() {
    return new AlignedWords(ranking);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SenseQuery query && ranking.equals(query.ranking);
  }

  @Override
  public int hashCode() {
    return ranking.hashCode();
  }

  @Override
  public String toString(String field) {
    return getOptions() + "sense(" + ranking.describe() + ")";
  }
}
