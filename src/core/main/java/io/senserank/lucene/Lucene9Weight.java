package io.senserank.lucene;

import java.io.IOException;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.BulkScorer;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.Weight;
import org.jspecify.annotations.Nullable;

/** Adds the methods that Lucene 9 calls. Lucene 10 made them final, and never loads this class. */
final class Lucene9Weight extends WeightAdapter {
  private Lucene9Weight(Query query, PortableWeight weight) {
    super(query, weight);
  }

  /** A caller of the constructor would load this class as soon as the JVM verified the caller. */
  static Weight of(Query query, PortableWeight weight) {
    return new Lucene9Weight(query, weight);
  }

  @Override
  public @Nullable Scorer scorer(LeafReaderContext segment) throws IOException {
    return adaptedScorer(segment);
  }

  @Override
  public @Nullable BulkScorer bulkScorer(LeafReaderContext segment) throws IOException {
    BulkScorer own = weight.bulkScorer(segment);
    return own == null ? super.bulkScorer(segment) : own;
  }
}
