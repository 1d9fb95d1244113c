package io.senserank.solr.rerank;

import io.senserank.solr.query.Hits;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.FilterLeafCollector;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.LeafCollector;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.TopDocsCollector;
import org.apache.lucene.search.TopFieldCollector;
import org.apache.lucene.util.IOConsumer;
import org.apache.lucene.util.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Adds the scores to a sorted list, which Solr leaves to a reranker. */
final class ScoredCollector extends TopDocsCollector<ScoreDoc> {
  private final TopFieldCollector sorted;
  private final IOConsumer<ScoreDoc[]> scoring;
  private final @Nullable IOSupplier<Hits> hits;
  private final int enoughHits;
  private int zeros;

  private ScoredCollector(
      TopFieldCollector sorted,
      IOConsumer<ScoreDoc[]> scoring,
      @Nullable IOSupplier<Hits> hits,
      int enoughHits) {
    super(null);
    this.sorted = sorted;
    this.scoring = scoring;
    this.hits = hits;
    this.enoughHits = enoughHits;
  }

  /** Gives each document its score by a query. */
  static ScoredCollector ofQuery(TopFieldCollector sorted, Query query, IndexSearcher searcher) {
    return new ScoredCollector(
        sorted, top -> TopFieldCollector.populateScores(top, searcher, query), null, 0);
  }

  /** If {@code enoughHits} score above 0, they fill the list, and the rest are only counted. */
  static ScoredCollector ofHits(TopFieldCollector sorted, IOSupplier<Hits> hits, int enoughHits) {
    IOConsumer<ScoreDoc[]> scoring =
        top -> {
          for (ScoreDoc hit : top) {
            hit.score = hits.get().score(hit.doc);
          }
        };
    return new ScoredCollector(sorted, scoring, hits, enoughHits);
  }

  @Override
  public LeafCollector getLeafCollector(LeafReaderContext segment) throws IOException {
    LeafCollector all = sorted.getLeafCollector(segment);
    if (hits == null || hits.get().countAboveZero() < enoughHits) {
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
      scoring.accept(top.scoreDocs);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return top;
  }
}
