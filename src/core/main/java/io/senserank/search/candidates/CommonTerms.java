package io.senserank.search.candidates;

import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.FixedBitSet;
import org.jspecify.annotations.Nullable;

/**
 * The documents of one segment's commonest function words, as bits. Most queries have several such
 * words, and decoding their postings would take longer than all the other terms.
 */
final class CommonTerms {
  /** Bounds the heap at about four bytes a document. */
  private static final int MOST = 32;

  /** A term is common if at least one document in this many has it. */
  private static final int ONE_IN = 24;

  private static final Map<IndexReader.CacheKey, Map<Term, FixedBitSet>> BY_SEGMENT =
      Collections.synchronizedMap(new WeakHashMap<>());

  private final int maxDoc;
  private final @Nullable Map<Term, FixedBitSet> known;

  CommonTerms(LeafReader segment) {
    maxDoc = segment.maxDoc();
    IndexReader.CacheHelper core = segment.getCoreCacheHelper();
    known =
        core == null
            ? null
            : BY_SEGMENT.computeIfAbsent(core.getKey(), unused -> new ConcurrentHashMap<>());
  }

  /** The documents of the term that the dictionary stands on; null unless it is common. */
  @Nullable FixedBitSet docs(String field, TermsEnum dictionary) throws IOException {
    if (known == null || dictionary.docFreq() < maxDoc / ONE_IN) {
      return null;
    }
    Term term = new Term(field, dictionary.term());
    FixedBitSet docs = known.get(term);
    if (docs == null && known.size() < MOST) {
      docs = new FixedBitSet(maxDoc);
      docs.or(dictionary.postings(null, PostingsEnum.NONE));
      known.put(term, docs);
    }
    return docs;
  }
}
