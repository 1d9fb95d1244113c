package io.senserank.search.candidates;

import java.io.IOException;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.FixedBitSet;
import org.apache.lucene.util.StringHelper;

/** A word that is still being typed. All its completions together count as one term. */
record Prefix(String typed, float weight) {
  private static final int SHORTEST_STEM = 4;
  private static final int LONGEST_ENDING = 4;

  /** The documents with a term that begins with it, or with a stem that it has already run past. */
  FixedBitSet docs(TermsEnum dictionary, int maxDoc) throws IOException {
    FixedBitSet docs = new FixedBitSet(maxDoc);
    PostingsEnum postings = null;
    for (int length = Math.max(SHORTEST_STEM, typed.length() - LONGEST_ENDING);
        length < typed.length();
        length++) {
      if (dictionary.seekExact(new BytesRef(typed.substring(0, length)))) {
        postings = dictionary.postings(postings, PostingsEnum.NONE);
        docs.or(postings);
      }
    }
    BytesRef start = new BytesRef(typed);
    BytesRef term =
        dictionary.seekCeil(start) == TermsEnum.SeekStatus.END ? null : dictionary.term();
    for (; term != null && StringHelper.startsWith(term, start); term = dictionary.next()) {
      postings = dictionary.postings(postings, PostingsEnum.NONE);
      docs.or(postings);
    }
    return docs;
  }
}
