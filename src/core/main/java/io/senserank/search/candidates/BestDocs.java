package io.senserank.search.candidates;

import java.io.IOException;
import java.util.Arrays;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.Collector;
import org.apache.lucene.search.LeafCollector;
import org.apache.lucene.search.Scorable;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.util.LongHeap;
import org.apache.lucene.util.NumericUtils;

/**
 * Collects the candidates: the best matches, and of equals the earlier. It keeps no objects, which
 * makes it quicker than Lucene's collectors.
 */
public final class BestDocs implements Collector {
  private final int count;
  private final ScoreMode mode;
  private final LongHeap best;

  /** Unless {@code seeAll} is set, the query may skip matches that cannot be among the best. */
  public BestDocs(int count, boolean seeAll) {
    this.count = count;
    mode = seeAll ? ScoreMode.COMPLETE : ScoreMode.TOP_SCORES;
    best = new LongHeap(count);
  }

  @Override
  public ScoreMode scoreMode() {
    return mode;
  }

  @Override
  public LeafCollector getLeafCollector(LeafReaderContext segment) {
    return new LeafCollector() {
      @SuppressWarnings("NullAway.Init") // Lucene sets it before it collects.
      private Scorable scorer;

      @Override
      public void setScorer(Scorable scorer) throws IOException {
        this.scorer = scorer;
        raiseTheBar();
      }

      @Override
      public void collect(int doc) throws IOException {
        long score = NumericUtils.floatToSortableInt(scorer.score());
        if (best.insertWithOverflow(score << 32 | (Integer.MAX_VALUE - segment.docBase - doc))) {
          raiseTheBar();
        }
      }

      private void raiseTheBar() throws IOException {
        if (mode == ScoreMode.TOP_SCORES && best.size() == count) {
          scorer.setMinCompetitiveScore(
              Math.nextUp(NumericUtils.sortableIntToFloat((int) (best.top() >> 32))));
        }
      }
    };
  }

  /** The documents' numbers, best first. */
  public int[] docs() {
    long[] entries = new long[best.size()];
    Arrays.setAll(entries, i -> best.get(i + 1));
    Arrays.sort(entries);
    int[] docs = new int[entries.length];
    Arrays.setAll(docs, i -> Integer.MAX_VALUE - (int) entries[entries.length - 1 - i]);
    return docs;
  }
}
