package io.senserank.lucene;

import java.io.IOException;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.BulkScorer;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.Version;
import org.jspecify.annotations.Nullable;

/** What a Lucene {@link Weight} does. Implement this, and return {@link #asWeight} from a query. */
public interface PortableWeight {
  /** The segment's matches with their scores, or null if it has none. */
  @Nullable SegmentScorer scorer(LeafReaderContext segment) throws IOException;

  /** A quicker way to collect all of the segment's matches, or null to use {@link #scorer}. */
  default @Nullable BulkScorer bulkScorer(LeafReaderContext segment) throws IOException {
    return null;
  }

  /** Why a document of the segment has its score. */
  Explanation explain(LeafReaderContext segment, int doc) throws IOException;

  /** The weight for the Lucene that is running. Lucene's query cache does not keep its matches. */
  default Weight asWeight(Query query) {
    return Version.LATEST.major < 10
        ? Lucene9Weight.of(query, this)
        : new WeightAdapter(query, this);
  }
}
