package io.senserank.search;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.FixedBitSet;
import org.apache.lucene.util.SmallFloat;
import org.jspecify.annotations.Nullable;

/**
 * Scores {@link WeightedTerms} a term at a time within a window of documents. A score is the sum of
 * the terms' weights, each saturating with its frequency, times BM25's factor for the document's
 * length. The long postings of function words are read only where they could change the ranking.
 */
final class WindowScorer extends Scorer {
  record Postings(PostingsEnum docs, float weight) {}

  private static final int WINDOW = 2048;
  private static final float K1 = 1.2f;
  private static final float B = 0.75f;

  private final List<Postings> finding;
  private final Postings[] adding;
  private final float mostAdded;
  private final @Nullable NumericDocValues norms;
  private final float[] lengthFactors;
  private final float[] sums = new float[WINDOW];
  private final FixedBitSet found = new FixedBitSet(WINDOW);
  private int windowStart = -WINDOW;
  private int doc = -1;
  private float minCompetitive;

  /** With a smaller sum, not even the shortest document could compete. */
  private float leastSum;

  WindowScorer(
      Weight weight,
      List<Postings> finding,
      List<Postings> adding,
      @Nullable NumericDocValues norms,
      float[] lengthFactors) {
    super(weight);
    this.finding = finding;
    this.adding =
        adding.stream()
            .sorted(Comparator.comparingDouble(term -> -term.weight))
            .toArray(Postings[]::new);
    this.norms = norms;
    this.lengthFactors = lengthFactors;
    mostAdded = total(adding);
  }

  /** The factor for each of Lucene's 256 encoded lengths. */
  static float[] lengthFactors(float meanLength) {
    float[] factors = new float[256];
    for (int norm = 0; norm < factors.length; norm++) {
      factors[norm] = 1 / (1 + K1 * (1 - B + B * SmallFloat.byte4ToInt((byte) norm) / meanLength));
    }
    return factors;
  }

  @Override
  public float score() throws IOException {
    float factor =
        lengthFactors[
            norms != null && norms.advanceExact(doc) ? (int) norms.longValue() & 0xff : 1];
    float sum = sums[doc - windowStart];
    float possible = sum + mostAdded;
    for (int i = 0; i < adding.length && possible * factor >= minCompetitive; i++) {
      PostingsEnum docs = adding[i].docs;
      if ((docs.docID() < doc ? docs.advance(doc) : docs.docID()) == doc) {
        sum += adding[i].weight;
      } else {
        possible -= adding[i].weight;
      }
    }
    return sum * factor;
  }

  @Override
  public void setMinCompetitiveScore(float score) {
    // Less a little, since sums of floats depend on their order.
    minCompetitive = score * 0.9999f;
    leastSum = minCompetitive / lengthFactors[1] - mostAdded;
  }

  @Override
  public float getMaxScore(int upTo) {
    return (K1 + 1) * total(finding) + mostAdded;
  }

  @Override
  public int docID() {
    return doc;
  }

  @Override
  public DocIdSetIterator iterator() {
    return new DocIdSetIterator() {
      @Override
      public int docID() {
        return doc;
      }

      @Override
      public int nextDoc() throws IOException {
        return advance(doc + 1);
      }

      @Override
      public int advance(int target) throws IOException {
        doc = nextMatch(target);
        while (doc != NO_MORE_DOCS && sums[doc - windowStart] < leastSum) {
          doc = nextMatch(doc + 1);
        }
        return doc;
      }

      @Override
      public long cost() {
        return finding.stream().mapToLong(term -> term.docs.cost()).sum();
      }
    };
  }

  private int nextMatch(int target) throws IOException {
    int none = DocIdSetIterator.NO_MORE_DOCS;
    int offset = target - WINDOW < windowStart ? found.nextSetBit(target - windowStart) : none;
    return offset == none ? fillWindow(target) : windowStart + offset;
  }

  /** Starts the window at the first match from {@code target} on, and returns that. */
  private int fillWindow(int target) throws IOException {
    int first = DocIdSetIterator.NO_MORE_DOCS;
    for (Postings term : finding) {
      first =
          Math.min(
              first, term.docs.docID() < target ? term.docs.advance(target) : term.docs.docID());
    }
    if (first != DocIdSetIterator.NO_MORE_DOCS) {
      windowStart = first;
      found.clear();
      Arrays.fill(sums, 0);
      for (Postings term : finding) {
        addToWindow(term.docs, term.weight);
      }
    }
    return first;
  }

  private void addToWindow(PostingsEnum docs, float weight) throws IOException {
    int end = (int) Math.min(DocIdSetIterator.NO_MORE_DOCS, (long) windowStart + WINDOW);
    for (int at = docs.docID(); at < end; at = docs.nextDoc()) {
      int frequency = docs.freq();
      sums[at - windowStart] +=
          frequency == 1 ? weight : weight * frequency * (K1 + 1) / (frequency + K1);
      found.set(at - windowStart);
    }
  }

  private static float total(List<Postings> terms) {
    return (float) terms.stream().mapToDouble(Postings::weight).sum();
  }
}
