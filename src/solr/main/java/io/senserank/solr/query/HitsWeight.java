package io.senserank.solr.query;

import io.senserank.lucene.PortableWeight;
import io.senserank.lucene.SegmentScorer;
import io.senserank.solr.explain.DebugExplanation;
import java.io.IOException;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.BulkScorer;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.Weight;
import org.jspecify.annotations.Nullable;

/** Serves the scores of ranked documents, and 0 for the other matches of a first pass. */
public final class HitsWeight implements PortableWeight {
  private final DebugExplanation reasons;
  private final Hits hits;
  private final @Nullable Weight firstPass;
  private final float boost;

  /** Without a first pass, only the hits match. */
  public HitsWeight(DebugExplanation reasons, Hits hits, @Nullable Weight firstPass, float boost) {
    this.reasons = reasons;
    this.hits = hits;
    this.firstPass = firstPass;
    this.boost = boost;
  }

  @Override
  public @Nullable SegmentScorer scorer(LeafReaderContext segment) throws IOException {
    DocIdSetIterator matches = matchesIn(segment);
    if (matches == null) {
      return null;
    }
    Hits.Scores scores = hits.new Scores(segment);
    return new SegmentScorer() {
      @Override
      public DocIdSetIterator iterator() {
        return matches;
      }

      @Override
      public float score() {
        return boost * scores.of(matches.docID());
      }

      @Override
      public float maxScore() {
        return boost;
      }
    };
  }

  /** A first pass of many words lists its matches several times faster in bulk. */
  @Override
  public @Nullable BulkScorer bulkScorer(LeafReaderContext segment) throws IOException {
    BulkScorer matches = firstPass == null ? null : firstPass.bulkScorer(segment);
    return matches == null ? null : new Rescoring(matches, hits.new Scores(segment), boost);
  }

  private @Nullable DocIdSetIterator matchesIn(LeafReaderContext segment) throws IOException {
    if (firstPass == null) {
      return hits.in(segment);
    }
    Scorer scorer = firstPass.scorer(segment);
    return scorer == null ? null : scorer.iterator();
  }

  @Override
  public Explanation explain(LeafReaderContext segment, int doc) throws IOException {
    if (hits.has(segment.docBase + doc) && !reasons.mustIgnore(segment.docBase + doc)) {
      float score = hits.score(segment.docBase + doc);
      Explanation why = reasons.of(segment.docBase + doc, score);
      return boost == 1
          ? why
          : Explanation.match(boost * score, "product of:", Explanation.match(boost, "boost"), why);
    }
    return firstPass != null && firstPass.explain(segment, doc).isMatch()
        ? Explanation.match(0f, "not reranked: past the depth")
        : Explanation.noMatch("not among the candidates, or below minScore");
  }
}
