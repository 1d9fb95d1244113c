package io.senserank.solr.query;

import java.io.IOException;
import org.apache.lucene.search.BulkScorer;
import org.apache.lucene.search.LeafCollector;
import org.apache.lucene.search.Scorable;
import org.apache.lucene.util.Bits;
import org.jspecify.annotations.Nullable;

/** Collects the matches of a first pass in one segment, with their scores by sense. */
final class Rescoring extends BulkScorer {
  private final BulkScorer matches;
  private final Hits.Scores scores;
  private final float boost;
  private int doc = -1;

  Rescoring(BulkScorer matches, Hits.Scores scores, float boost) {
    this.matches = matches;
    this.scores = scores;
    this.boost = boost;
  }

  @Override
  public int score(LeafCollector collector, @Nullable Bits live, int min, int max)
      throws IOException {
    collector.setScorer(
        new Scorable() {
          @Override
          public float score() {
            return boost * scores.of(doc);
          }

          @SuppressWarnings("MissingOverride") // Only Lucene 9 has it.
          public int docID() {
            return doc;
          }
        });
    LeafCollector each =
        new LeafCollector() {
          @Override
          public void setScorer(Scorable ofFirstPass) {}

          @Override
          public void collect(int match) throws IOException {
            doc = match;
            collector.collect(match);
          }
        };
    return matches.score(each, live, min, max);
  }

  @Override
  public long cost() {
    return matches.cost();
  }
}
