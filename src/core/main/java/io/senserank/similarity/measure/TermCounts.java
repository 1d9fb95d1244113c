package io.senserank.similarity.measure;

/** How common terms are in a collection. */
public interface TermCounts {
  /** What is known of a pair of texts alone. */
  TermCounts NONE =
      new TermCounts() {
        @Override
        public long documents() {
          return 0;
        }

        @Override
        public long containing(String term) {
          return 0;
        }
      };

  /** The number of documents. */
  long documents();

  /** About how many of them have an indexed term. */
  long containing(String term);
}
