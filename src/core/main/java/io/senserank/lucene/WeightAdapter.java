package io.senserank.lucene;

import java.io.IOException;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.BulkScorer;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.FilterWeight;
import org.apache.lucene.search.Matches;
import org.apache.lucene.search.MatchesUtils;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.ScorerSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A {@link PortableWeight} as Lucene 10 wants it. It is a {@link FilterWeight} that delegates
 * nothing, since no other base class spares it {@code scorer}: abstract in 9, and final in 10.
 */
class WeightAdapter extends FilterWeight {
  final PortableWeight weight;

  WeightAdapter(Query query, PortableWeight weight) {
    super(query, null);
    this.weight = weight;
  }

  @Override
  public @Nullable ScorerSupplier scorerSupplier(LeafReaderContext segment) throws IOException {
    Scorer scorer = adaptedScorer(segment);
    if (scorer == null) {
      return null;
    }
    return new ScorerSupplier() {
      @Override
      public Scorer get(long leadCost) {
        return scorer;
      }

      @Override
      public long cost() {
        return scorer.iterator().cost();
      }

      @SuppressWarnings({
        "MissingOverride",
        "UnusedMethod",
        "EffectivelyPrivate"
      }) // Lucene 10 calls it.
      public BulkScorer bulkScorer() throws IOException {
        BulkScorer own = weight.bulkScorer(segment);
        return own == null ? new DefaultBulkScorer(scorer) : own;
      }
    };
  }

  final @Nullable Scorer adaptedScorer(LeafReaderContext segment) throws IOException {
    SegmentScorer scorer = weight.scorer(segment);
    return scorer == null ? null : new ScorerAdapter(this, scorer);
  }

  @Override
  public @Nullable Matches matches(LeafReaderContext segment, int doc) throws IOException {
    SegmentScorer scorer = weight.scorer(segment);
    return scorer != null && scorer.iterator().advance(doc) == doc
        ? MatchesUtils.MATCH_WITH_NO_TERMS
        : null;
  }

  @Override
  public Explanation explain(LeafReaderContext segment, int doc) throws IOException {
    return weight.explain(segment, doc);
  }

  @Override
  public boolean isCacheable(LeafReaderContext segment) {
    return false;
  }
}
