package io.senserank.solr.posting;

import static org.apache.lucene.search.DocIdSetIterator.NO_MORE_DOCS;

import java.io.IOException;
import java.util.function.IntPredicate;
import org.apache.lucene.index.FilterLeafReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.SmallFloat;
import org.jspecify.annotations.Nullable;

/** A segment in which a search finds only some of the documents. */
final class PartOfSegment extends FilterLeafReader implements Bits {
  private final @Nullable Bits undeleted;
  private final IntPredicate visible;
  private final boolean recounts;

  /** {@code recounts} leaves the others out of the statistics too, which suits a small segment. */
  PartOfSegment(LeafReader segment, IntPredicate visible, boolean recounts) {
    super(segment);
    this.visible = visible;
    this.recounts = recounts;
    undeleted = segment.getLiveDocs();
  }

  @Override
  public boolean get(int doc) {
    return (undeleted == null || undeleted.get(doc)) && visible.test(doc);
  }

  @Override
  public int length() {
    return maxDoc();
  }

  @Override
  public Bits getLiveDocs() {
    return this;
  }

  @Override
  public @Nullable Terms terms(String field) throws IOException {
    Terms terms = super.terms(field);
    if (terms == null || !recounts) {
      return terms;
    }
    return new FilterTerms(terms) {
      @Override
      public int getDocCount() throws IOException {
        NumericDocValues lengths = getNormValues(field);
        int count = 0;
        for (int doc = 0; doc < maxDoc(); doc++) {
          if (get(doc)
              && (lengths == null || (lengths.advanceExact(doc) && lengths.longValue() != 0))) {
            count++;
          }
        }
        return Math.min(count, in.getDocCount());
      }

      @Override
      public long getSumTotalTermFreq() throws IOException {
        return Math.round(in.getSumTotalTermFreq() * visibleShare(field));
      }

      @Override
      public long getSumDocFreq() throws IOException {
        return Math.round(in.getSumDocFreq() * visibleShare(field));
      }

      @Override
      public TermsEnum iterator() throws IOException {
        return new FilterTermsEnum(in.iterator()) {
          private @Nullable PostingsEnum docs;

          @Override
          public int docFreq() throws IOException {
            docs = postings(docs, PostingsEnum.NONE);
            int count = 0;
            for (int doc = docs.nextDoc(); doc != NO_MORE_DOCS; doc = docs.nextDoc()) {
              count += get(doc) ? 1 : 0;
            }
            return count;
          }
        };
      }
    };
  }

  /** The share of the field's tokens that the visible documents have. */
  private double visibleShare(String field) throws IOException {
    NumericDocValues lengths = getNormValues(field);
    long all = 0;
    long seen = 0;
    for (int doc = 0; doc < maxDoc(); doc++) {
      int length =
          lengths == null
              ? 1
              : lengths.advanceExact(doc) ? SmallFloat.byte4ToInt((byte) lengths.longValue()) : 0;
      all += length;
      seen += get(doc) ? length : 0;
    }
    return (double) seen / (double) Math.max(1, all);
  }

  @Override
  public @Nullable CacheHelper getCoreCacheHelper() {
    return in.getCoreCacheHelper();
  }

  @Override
  public @Nullable CacheHelper getReaderCacheHelper() {
    return null;
  }
}
