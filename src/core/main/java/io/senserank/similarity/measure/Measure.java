package io.senserank.similarity.measure;

import io.senserank.similarity.Explanation;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Vocabulary;
import java.util.OptionalInt;

/** A way to score two passages. Thread-safe; see {@link Measures}. */
public interface Measure {
  /** Scores candidates against one query passage. Not thread-safe. */
  interface Scorer {
    /** From 0 to 1. */
    float score(Passage text);

    /** The evidence for {@link #score}. */
    Explanation explain(Passage text);
  }

  /** Supplies a measure from another jar, through {@link java.util.ServiceLoader}. */
  interface AddOn {
    /** The name by which users ask for it. */
    String name();

    /**
     * The measure for queries and texts in these vocabularies.
     *
     * @throws IllegalArgumentException if it cannot serve them
     */
    Measure create(Vocabulary ofQuery, Vocabulary ofText);
  }

  /** A scorer that remembers what it works out for up to about {@code mostWords} words. */
  Scorer against(Passage query, int mostWords);

  /** For a slow measure, how many candidates it gets by default, which {@code sense} chooses. */
  default OptionalInt shortlist() {
    return OptionalInt.empty();
  }
}
