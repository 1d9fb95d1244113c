package io.senserank.search.rank;

import io.senserank.search.rank.DocumentScorer.FieldExplanation;
import io.senserank.similarity.post.PostEvidence;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.search.ScoreDoc;
import org.jspecify.annotations.Nullable;

/** The result of a search, which can also explain itself. Thread-safe. */
public final class RankedHits {
  private final SenseSearch search;
  private final IndexReader index;

  /** One for each field; none where the pair's own score counts. */
  private final List<FieldRanking> rankings;

  private final ScoreDoc[] ranked;
  private @Nullable DocumentScorer pairs;

  /** Takes every candidate, best first. */
  RankedHits(
      SenseSearch search, IndexReader index, List<FieldRanking> rankings, ScoreDoc[] ranked) {
    this.search = search;
    this.index = index;
    this.rankings = rankings;
    this.ranked = ranked;
  }

  /** The candidates that reach the minimum score, best first, and of equals the earlier. */
  public ScoreDoc[] hits() {
    int kept = ranked.length;
    while (kept > 0 && ranked[kept - 1].score < search.minScore()) {
      kept--;
    }
    return Arrays.copyOf(ranked, kept);
  }

  /** A candidate's score, or what any other document would have got if it had been aligned. */
  public synchronized float score(int doc) throws IOException {
    for (ScoreDoc hit : ranked) {
      if (hit.doc == doc) {
        return hit.score;
      }
    }
    List<FieldExplanation> fields = explain(doc);
    return DocumentScorer.mean(search.fields(), field -> fields.get(field).explanation().score());
  }

  /** The evidence for {@link #score}, for each field in turn. */
  public synchronized List<FieldExplanation> explain(int doc) throws IOException {
    if (rankings.isEmpty()) {
      pairs = pairs == null ? new DocumentScorer(index, search.fields()) : pairs;
      return pairs.explain(doc);
    }
    List<FieldExplanation> explanations = new ArrayList<>();
    for (int field = 0; field < rankings.size(); field++) {
      explanations.add(
          FieldExplanation.of(search.fields(), field, rankings.get(field).explain(doc)));
    }
    return explanations;
  }

  /**
   * What was measured of a candidate in the first field, for fitting; null if it was not aligned.
   */
  public synchronized @Nullable PostEvidence evidence(int doc) {
    return rankings.isEmpty() ? null : rankings.get(0).evidence(doc);
  }
}
