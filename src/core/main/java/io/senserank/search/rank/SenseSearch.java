package io.senserank.search.rank;

import io.senserank.search.candidates.BestDocs;
import io.senserank.search.candidates.CandidateQuery;
import io.senserank.search.index.FieldQuery;
import io.senserank.search.index.Limits;
import io.senserank.similarity.measure.Comparison;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.jspecify.annotations.Nullable;

/**
 * A search by sense. Immutable, and fit to be part of a cache key.
 *
 * @param depth the most candidates to rank, and so the most hits
 * @param minScore hits below it are dropped
 */
public record SenseSearch(List<FieldQuery> fields, int depth, float minScore) {
  private static final int DEFAULT_DEPTH = 100;

  /**
   * Checks the limits.
   *
   * @throws IllegalArgumentException if the depth or the minimum score is out of range
   */
  public SenseSearch {
    Limits.checkDepth(depth);
    if (!(minScore >= 0 && minScore <= 1)) {
      throw new IllegalArgumentException("minScore=" + minScore + " is not between 0 and 1");
    }
    fields = List.copyOf(fields);
  }

  /** The depth of a search that names none. */
  public static int defaultDepth(Comparison comparison) {
    return comparison.measure().shortlist().orElse(DEFAULT_DEPTH);
  }

  /** How many hits of the first pass go to {@link Reranker}: a slow measure gets a choice. */
  public int candidateCount() {
    boolean slow = fields.get(0).comparison().measure().shortlist().isPresent();
    return slow ? Math.max(depth, DEFAULT_DEPTH) : depth;
  }

  /** The lexical query that finds the candidates; it has a bounded number of clauses. */
  public Query candidateQuery() {
    return CandidateQuery.of(fields);
  }

  /**
   * The hits, best first.
   *
   * @param filter applied before the cut
   * @param checkpoint runs before each candidate is scored, and may throw to give up
   */
  @SuppressWarnings("deprecation") // One collector is quicker than a thread for each segment.
  public ScoreDoc[] run(IndexSearcher searcher, @Nullable Query filter, Runnable checkpoint)
      throws IOException {
    Query lexical = candidateQuery();
    if (filter != null) {
      lexical =
          new BooleanQuery.Builder().add(lexical, Occur.MUST).add(filter, Occur.FILTER).build();
    }
    BestDocs candidates = new BestDocs(candidateCount(), /* seeAll= */ false);
    searcher.search(lexical, candidates);
    return rank(searcher.getIndexReader(), candidates.docs(), checkpoint);
  }

  /** The hits among candidates that the caller found, best first. */
  public ScoreDoc[] rank(IndexReader reader, int[] candidates, Runnable checkpoint)
      throws IOException {
    ScoreDoc[] hits = new Reranker(reader, checkpoint).rerank(fields, candidates, depth);
    int kept = hits.length;
    while (kept > 0 && hits[kept - 1].score < minScore) {
      kept--;
    }
    return Arrays.copyOf(hits, kept);
  }
}
