package io.senserank.lucene;

import java.io.IOException;
import org.apache.lucene.search.DocIdSetIterator;

/** What a Lucene {@code Scorer} does, without its constructor, which differs between 9 and 10. */
public interface SegmentScorer {
  /** The matches. Each call returns the same iterator. */
  DocIdSetIterator iterator();

  /** The score of the match that the iterator is on. */
  float score() throws IOException;

  /** No match scores higher. */
  float maxScore();

  /** Matches that score lower may be skipped from now on. */
  default void setMinCompetitiveScore(float score) {}
}
