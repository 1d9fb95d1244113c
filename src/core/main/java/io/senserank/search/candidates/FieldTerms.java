package io.senserank.search.candidates;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.TermState;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.SmallFloat;
import org.jspecify.annotations.Nullable;

/** One field's terms in one searcher. Each is looked up once. Not thread-safe. */
final class FieldTerms {
  /**
   * Where a term is in each segment.
   *
   * @param documents how many of this searcher's have it
   * @param own 1 if the query's own document is among them, and else 0
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Found(BytesRef term, @Nullable TermState[] states, int documents, int own) {}

  private final IndexSearcher searcher;
  private final String field;
  private final TermsEnum[] dictionaries;
  private final Map<String, Found> known = new HashMap<>(128);
  private final int ownSegment;
  private final int ownDoc;
  private final int own;
  private final long documents;
  private final long tokens;
  private @Nullable PostingsEnum reused;

  /** {@code ownDoc} is the document that is the query, which no statistic counts; or -1. */
  FieldTerms(IndexSearcher searcher, String field, int ownDoc) throws IOException {
    this.searcher = searcher;
    this.field = field;
    List<LeafReaderContext> segments = searcher.getIndexReader().leaves();
    dictionaries = new TermsEnum[segments.size()];
    long allDocuments = 0;
    long allTokens = 0;
    for (LeafReaderContext segment : segments) {
      Terms terms = Terms.getTerms(segment.reader(), field);
      allDocuments += terms.getDocCount();
      allTokens += terms.getSumTotalTermFreq();
      dictionaries[segment.ord] = terms.iterator();
    }
    ownSegment = ownDoc < 0 ? -1 : ReaderUtil.subIndex(ownDoc, segments);
    this.ownDoc = ownDoc < 0 ? -1 : ownDoc - segments.get(ownSegment).docBase;
    int ownLength = ownDoc < 0 ? 0 : length(segments.get(ownSegment).reader(), field, this.ownDoc);
    own = Math.min(1, ownLength);
    documents = allDocuments - own;
    tokens = allTokens - ownLength;
  }

  private static int length(LeafReader segment, String field, int doc) throws IOException {
    NumericDocValues norms = segment.getNormValues(field);
    return norms != null && norms.advanceExact(doc)
        ? SmallFloat.byte4ToInt((byte) norms.longValue())
        : 0;
  }

  String field() {
    return field;
  }

  /** How many of this searcher's documents have the field. */
  long documents() {
    return documents;
  }

  float meanLength() {
    return Math.max(1, (float) tokens / Math.max(1, documents));
  }

  /** BM25's, among this searcher's documents. */
  float idf(Found term) {
    int having = term.documents - term.own;
    return (float) Math.log(1 + (documents - having + 0.5) / (having + 0.5));
  }

  /** The searcher may know the statistics of a whole collection, as Solr's stats cache does. */
  long documentsInCollection() throws IOException {
    CollectionStatistics statistics = searcher.collectionStatistics(field);
    return statistics == null ? 0 : statistics.docCount() - own;
  }

  /** Lucene has no statistics for a term that no document has, so that gives 1. */
  long containingInCollection(String text) throws IOException {
    Found found = find(text);
    int here = Math.max(1, found.documents);
    return searcher.termStatistics(new Term(field, found.term), here, here).docFreq() - found.own;
  }

  Found find(String text) throws IOException {
    Found found = known.get(text);
    if (found == null) {
      found = lookUp(new BytesRef(text));
      known.put(text, found);
    }
    return found;
  }

  private Found lookUp(BytesRef term) throws IOException {
    @Nullable TermState[] states = new TermState[dictionaries.length];
    int having = 0;
    boolean inOwn = false;
    for (int segment = 0; segment < states.length; segment++) {
      TermsEnum dictionary = dictionaries[segment];
      if (dictionary.seekExact(term)) {
        having += dictionary.docFreq();
        states[segment] = dictionary.termState();
        if (segment == ownSegment) {
          reused = dictionary.postings(reused, PostingsEnum.NONE);
          inOwn = reused.advance(ownDoc) == ownDoc;
        }
      }
    }
    return new Found(term, states, having, inOwn ? 1 : 0);
  }
}
