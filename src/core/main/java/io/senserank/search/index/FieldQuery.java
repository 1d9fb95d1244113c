package io.senserank.search.index;

import io.senserank.similarity.measure.Comparison;
import io.senserank.text.token.StoredText;
import org.apache.lucene.util.BytesRef;

/**
 * A query against one field. Immutable, and fit to be part of a cache key.
 *
 * @param weight the field's weight in the mean over several fields
 * @param query in the form of {@link StoredText}
 */
public record FieldQuery(
    String field, float weight, TextSource source, Comparison comparison, BytesRef query) {
  /**
   * A typed query against a field of weight 1 that was indexed with {@link SenseFields}.
   *
   * @throws IllegalArgumentException if the text is too long
   */
  public static FieldQuery of(String field, Comparison comparison, String text) {
    return new FieldQuery(
        field, 1, TextSource.DOC_VALUES, comparison, StoredText.of(Limits.checkQuery(text)));
  }

  public FieldQuery withMeasure(String name) {
    return new FieldQuery(field, weight, source, comparison.withMeasure(name), query);
  }
}
