package io.senserank.search.index;

import io.senserank.similarity.measure.Comparison;
import io.senserank.text.token.StoredPost;
import org.jspecify.annotations.Nullable;

/**
 * A query against one field, or against a title and its body. Immutable, and fit to be part of a
 * cache key.
 *
 * @param weight the field's weight in the mean over several fields
 * @param body the documents' body, whose title is then in {@code field}
 * @param query of which only the {@link StoredPost#opening} is kept
 */
public record FieldQuery(
    String field,
    float weight,
    TextSource source,
    @Nullable Body body,
    Comparison comparison,
    StoredPost query) {
  /** The field that holds the documents' bodies. */
  public record Body(String field, TextSource source) {}

  /** Drops what is not read, since Solr keeps queries in its caches. */
  public FieldQuery {
    query = query.opening();
  }

  /**
   * A typed query against a field of weight 1 that was indexed with {@link SenseFields}.
   *
   * @throws IllegalArgumentException if the text is too long
   */
  public static FieldQuery of(String field, Comparison comparison, String text) {
    return new FieldQuery(
        field, 1, TextSource.DOC_VALUES, null, comparison, StoredPost.of(Limits.checkQuery(text)));
  }

  /** The same against documents with this body. */
  public FieldQuery withBody(@Nullable Body other) {
    return new FieldQuery(field, weight, source, other, comparison, query);
  }

  /** The same with another query. */
  public FieldQuery withQuery(StoredPost other) {
    return new FieldQuery(field, weight, source, body, comparison, other);
  }

  /** The same by another measure. */
  public FieldQuery withMeasure(String name) {
    return new FieldQuery(field, weight, source, body, comparison.withMeasure(name), query);
  }
}
