package io.senserank.solr.query;

import java.io.IOException;
import java.util.Arrays;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.ScoreDoc;
import org.jspecify.annotations.Nullable;

/** Ranked documents with their scores, in the order of the index. */
public final class Hits {
  private final int[] docs;
  private final float[] scores;

  Hits(ScoreDoc[] ranked) {
    long[] packed = new long[ranked.length];
    Arrays.setAll(
        packed, i -> (long) ranked[i].doc << Integer.SIZE | Float.floatToIntBits(ranked[i].score));
    Arrays.sort(packed);
    docs = new int[packed.length];
    scores = new float[packed.length];
    for (int i = 0; i < packed.length; i++) {
      docs[i] = (int) (packed[i] >> Integer.SIZE);
      scores[i] = Float.intBitsToFloat((int) packed[i]);
    }
  }

  public int countAboveZero() {
    int count = 0;
    for (float score : scores) {
      count += score > 0 ? 1 : 0;
    }
    return count;
  }

  boolean has(int doc) {
    return Arrays.binarySearch(docs, doc) >= 0;
  }

  /** 0 for a document that is no hit. */
  public float score(int doc) {
    int at = Arrays.binarySearch(docs, doc);
    return at < 0 ? 0 : scores[at];
  }

  /** Gives the scores of a segment's documents, in rising order, without a search for each. */
  public final class Scores {
    private final int base;
    private int at;

    public Scores(LeafReaderContext segment) {
      base = segment.docBase;
      at = firstFrom(base);
    }

    public float of(int doc) {
      while (at < docs.length && docs[at] < base + doc) {
        at++;
      }
      return at < docs.length && docs[at] == base + doc ? scores[at] : 0;
    }
  }

  /** The hits in a segment, by their numbers there; null if it has none. */
  @Nullable DocIdSetIterator in(LeafReaderContext segment) {
    int base = segment.docBase;
    int first = firstFrom(base);
    int end = firstFrom(base + segment.reader().maxDoc());
    if (first == end) {
      return null;
    }
    return new DocIdSetIterator() {
      private int at = first - 1;
      private int doc = -1;

      @Override
      public int docID() {
        return doc;
      }

      @Override
      public int nextDoc() {
        doc = ++at < end ? docs[at] - base : NO_MORE_DOCS;
        return doc;
      }

      @Override
      public int advance(int target) throws IOException {
        return slowAdvance(target);
      }

      @Override
      public long cost() {
        return (long) end - first;
      }
    };
  }

  private int firstFrom(int doc) {
    int at = Arrays.binarySearch(docs, doc);
    return at < 0 ? -at - 1 : at;
  }
}
