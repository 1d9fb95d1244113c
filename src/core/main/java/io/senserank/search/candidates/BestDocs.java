package io.senserank.search.candidates;

import java.util.Arrays;
import org.apache.lucene.search.FilterCollector;
import org.apache.lucene.search.TopScoreDocCollector;
import org.apache.lucene.search.TopScoreDocCollectorManager;

/** Collects the candidates: the best matches, and of equals the earlier. */
public final class BestDocs extends FilterCollector {
  /** Unless {@code seeAll} is set, the query may skip matches that cannot be among the best. */
  public BestDocs(int count, boolean seeAll) {
    super(
        new TopScoreDocCollectorManager(count, seeAll ? Integer.MAX_VALUE : count).newCollector());
  }

  /** The documents' numbers, best first. */
  public int[] docs() {
    return Arrays.stream(((TopScoreDocCollector) in).topDocs().scoreDocs)
        .mapToInt(hit -> hit.doc)
        .toArray();
  }
}
