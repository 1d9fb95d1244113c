package io.senserank.similarity.measure;

import io.senserank.text.word.Vocabulary;
import org.apache.lucene.util.BytesRef;

/**
 * How queries are compared with texts. Immutable and thread-safe.
 *
 * @param partial whether the query is still being typed
 */
public record Comparison(Measure measure, Vocabulary ofQuery, Vocabulary ofText, boolean partial) {
  /**
   * Compares finished texts by the measure with this name.
   *
   * @throws IllegalArgumentException if there is no such measure
   */
  public static Comparison of(String measure, Vocabulary ofQuery, Vocabulary ofText) {
    return new Comparison(Measures.named(measure, ofQuery, ofText), ofQuery, ofText, false);
  }

  /** The same for a query that is, or is not, still being typed. */
  public Comparison withPartial(boolean stillTyping) {
    return new Comparison(measure, ofQuery, ofText, stillTyping);
  }

  /** The same by another measure. */
  public Comparison withMeasure(String name) {
    return of(name, ofQuery, ofText).withPartial(partial);
  }

  /** A scorer for one query, in the form of {@link io.senserank.text.token.StoredText}. */
  public TextScorer against(BytesRef query) {
    return new TextScorer(this, query);
  }
}
