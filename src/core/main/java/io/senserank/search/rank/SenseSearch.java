package io.senserank.search.rank;

import io.senserank.search.index.FieldQuery;
import io.senserank.search.index.Limits;
import io.senserank.similarity.measure.Comparison;
import java.io.IOException;
import java.util.List;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.jspecify.annotations.Nullable;

/**
 * A search by sense. Immutable, and fit to be part of a cache key.
 *
 * @param depth the most candidates to rank, and so the most hits
 * @param minScore hits below it are dropped
 * @param context whether the scores learn from the collection; if not, they are the pairs' own
 */
public record SenseSearch(List<FieldQuery> fields, int depth, float minScore, boolean context) {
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

  /** A search that learns from the collection. */
  public SenseSearch(List<FieldQuery> fields, int depth, float minScore) {
    this(fields, depth, minScore, true);
  }

  /** The depth of a search that names none. */
  public static int defaultDepth(Comparison comparison) {
    return comparison.measure().shortlist().orElse(DEFAULT_DEPTH);
  }

  /** How many hits of the first pass are ranked: a slow measure gets a choice. */
  public int candidateCount() {
    boolean slow = fields.get(0).comparison().measure().shortlist().isPresent();
    return slow ? Math.max(depth, DEFAULT_DEPTH) : depth;
  }

  /**
   * Reads the query, and its terms' statistics from the searcher.
   *
   * @param ownDoc the document that is the query, which the statistics leave out; or -1
   */
  public PreparedSearch prepare(IndexSearcher searcher, int ownDoc) throws IOException {
    return new PreparedSearch(this, searcher, ownDoc);
  }

  /**
   * The hits, best first.
   *
   * @param filter applied before the cut
   * @param checkpoint runs before each candidate is scored, and may throw to give up
   */
  public ScoreDoc[] run(IndexSearcher searcher, @Nullable Query filter, Runnable checkpoint)
      throws IOException {
    return prepare(searcher, -1).run(filter, checkpoint).hits();
  }
}
