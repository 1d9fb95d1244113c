package io.senserank.solr.rerank;

import io.senserank.solr.query.Hits;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.FilterLeafCollector;
import org.apache.lucene.search.LeafCollector;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.TopDocsCollector;
import org.apache.lucene.search.TopFieldCollector;
import org.apache.lucene.util.IOSupplier;

/** Adds the scores to a sorted list, which Solr leaves to a reranker. */
final class ScoredCollector extends TopDocsCollector<ScoreDoc> {
  private final TopFieldCollector sorted;
  private final IOSupplier<Hits> hits;
  private final int enoughHits;
  private int zeros;

  /** If {@code enoughHits} score above 0, they fill the list, and the rest are only counted. */
  ScoredCollector(TopFieldCollector sorted, IOSupplier<Hits> hits, int enoughHits) {
    super(null);
    this.sorted = sorted;
    this.hits = hits;
    this.enoughHits = enoughHits;
  }

  @Override
  public LeafCollector getLeafCollector(LeafReaderContext segment) throws IOException {
    LeafCollector all = sorted.getLeafCollector(segment);
    if (hits.get().countAboveZero() < enoughHits) {
      return all;
    }
    Hits.Scores scores = hits.get().new Scores(segment);
    return new FilterLeafCollector(all) {
      @Override
      public void collect(int doc) throws IOException {
        if (scores.of(doc) > 0) {
          in.collect(doc);
        } else {
          zeros++;
        }
      }
    };
  }

  @Override
  public ScoreMode scoreMode() {
    return sorted.scoreMode();
  }

  @Override
  public int getTotalHits() {
    return sorted.getTotalHits() + zeros;
  }

  @Override
  public TopDocs topDocs(int start, int howMany) {
    TopDocs top = sorted.topDocs(start, howMany);
    try {
      for (ScoreDoc hit : top.scoreDocs) {
        hit.score = hits.get().score(hit.doc);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return top;
  }
}
