package io.senserank.search.candidates;

import io.senserank.lucene.SegmentScorer;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.FixedBitSet;
import org.apache.lucene.util.SmallFloat;
import org.jspecify.annotations.Nullable;

/**
 * Scores {@link WeightedTerms} a term at a time within a window of documents. A score is the sum of
 * the terms' weights, each saturating with its frequency, times BM25's factor for the document's
 * length. Each step is a loop without a branch on the data, which the processor could not predict.
 */
final class WindowScorer extends DocIdSetIterator implements SegmentScorer {
  /** A term that is not {@code finding} adds only to what the others find. */
  record Postings(PostingsEnum docs, float weight, boolean finding) {}

  /** One of the {@link CommonTerms}, which only add, or a {@link Prefix}, which also finds. */
  record Bits(FixedBitSet docs, float weight) {}

  private static final int WINDOW = 2048;
  private static final float K1 = 1.2f;
  private static final float B = 0.75f;

  private final List<Postings> postings;
  private final List<Bits> common;
  private final @Nullable Bits completions;
  private final float mostFromCommon;
  private final @Nullable NumericDocValues norms;
  private final float[] lengthFactors;
  private final float[] scores = new float[WINDOW];
  private final long[] found = new long[WINDOW / Long.SIZE];

  /** The window's matches that can compete, as offsets from its start. */
  private final short[] matches = new short[WINDOW];

  private int matchCount;
  private int nextMatch;
  private int windowStart;
  private int windowEnd;
  private int doc = -1;
  private float minCompetitive;

  WindowScorer(
      List<Postings> postings,
      List<Bits> common,
      @Nullable Bits completions,
      @Nullable NumericDocValues norms,
      float[] lengthFactors) {
    this.postings = postings;
    this.common = common;
    this.completions = completions;
    this.norms = norms;
    this.lengthFactors = lengthFactors;
    mostFromCommon = (float) common.stream().mapToDouble(Bits::weight).sum();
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
  public float score() {
    return scores[doc - windowStart];
  }

  @Override
  public void setMinCompetitiveScore(float score) {
    // Less a little, since sums of floats depend on their order.
    minCompetitive = score * 0.9999f;
  }

  @Override
  public float maxScore() {
    return (K1 + 1) * (float) postings.stream().mapToDouble(Postings::weight).sum()
        + mostFromCommon
        + (completions == null ? 0 : completions.weight);
  }

  @Override
  public int docID() {
    return doc;
  }

  @Override
  public DocIdSetIterator iterator() {
    return this;
  }

  @Override
  public int nextDoc() throws IOException {
    return advance(doc + 1);
  }

  @Override
  public int advance(int target) throws IOException {
    while (doc < target) {
      if (nextMatch < matchCount) {
        doc = windowStart + matches[nextMatch++];
      } else if (!fillWindow(Math.max(target, windowEnd))) {
        doc = NO_MORE_DOCS;
      }
    }
    return doc;
  }

  @Override
  public long cost() {
    return postings.stream().filter(Postings::finding).mapToLong(p -> p.docs.cost()).sum()
        + (completions == null ? 0 : completions.docs.approximateCardinality());
  }

  /** Scores the window that starts at the first match from {@code target} on, if there is one. */
  private boolean fillWindow(int target) throws IOException {
    windowStart = completions == null ? NO_MORE_DOCS : next(completions.docs, target);
    for (Postings term : postings) {
      if (term.finding) {
        windowStart = Math.min(windowStart, skipTo(term.docs, target));
      }
    }
    if (windowStart == NO_MORE_DOCS) {
      return false;
    }
    windowEnd = (int) Math.min(NO_MORE_DOCS, (long) windowStart + WINDOW);
    Arrays.fill(found, 0);
    Arrays.fill(scores, 0);
    for (Postings term : postings) {
      add(term);
    }
    if (completions != null) {
      find(completions);
    }
    listMatches();
    for (Bits term : common) {
      add(term);
    }
    applyLengths();
    return true;
  }

  private void add(Postings term) throws IOException {
    PostingsEnum docs = term.docs;
    long finds = term.finding ? 1 : 0;
    for (int at = skipTo(docs, windowStart); at < windowEnd; at = docs.nextDoc()) {
      int frequency = term.finding ? docs.freq() : 1;
      int offset = at - windowStart;
      scores[offset] +=
          frequency == 1 ? term.weight : term.weight * frequency * (K1 + 1) / (frequency + K1);
      found[offset / Long.SIZE] |= finds << offset;
    }
  }

  private void find(Bits term) {
    for (int at = next(term.docs, windowStart); at < windowEnd; at = next(term.docs, at + 1)) {
      int offset = at - windowStart;
      scores[offset] += term.weight;
      found[offset / Long.SIZE] |= 1L << offset;
    }
  }

  private void listMatches() {
    // With a smaller sum, not even the shortest document could compete.
    float leastSum = minCompetitive / lengthFactors[1] - mostFromCommon;
    int count = 0;
    for (int word = 0; word < found.length; word++) {
      for (long rest = found[word]; rest != 0; rest &= rest - 1) {
        int offset = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
        matches[count] = (short) offset;
        count += atLeast(scores[offset], leastSum);
      }
    }
    matchCount = count;
    nextMatch = 0;
  }

  private void add(Bits term) {
    long[] bits = term.docs.getBits();
    int weight = Float.floatToRawIntBits(term.weight);
    for (int i = 0; i < matchCount; i++) {
      int match = windowStart + matches[i];
      int has = (int) (bits[match >> 6] >>> match) & 1;
      scores[matches[i]] += Float.intBitsToFloat(weight & -has);
    }
  }

  private void applyLengths() throws IOException {
    int count = 0;
    for (int i = 0; i < matchCount; i++) {
      short offset = matches[i];
      boolean known = norms != null && norms.advanceExact(windowStart + offset);
      scores[offset] *= lengthFactors[norms != null && known ? (int) norms.longValue() & 0xff : 1];
      matches[count] = offset;
      count += atLeast(scores[offset], minCompetitive);
    }
    matchCount = count;
  }

  /** 1 or 0. */
  private static int atLeast(float value, float least) {
    return ~Float.floatToRawIntBits(value - least) >>> 31;
  }

  private static int next(FixedBitSet docs, int target) {
    return target < docs.length() ? docs.nextSetBit(target) : NO_MORE_DOCS;
  }

  private static int skipTo(PostingsEnum docs, int target) throws IOException {
    return docs.docID() < target ? docs.advance(target) : docs.docID();
  }
}
