package io.senserank.solr.explain;

import io.senserank.similarity.Explanation.Span;
import io.senserank.solr.field.FieldQueries;
import io.senserank.solr.field.ReadableFields;
import org.apache.solr.schema.IndexSchema;
import org.jspecify.annotations.Nullable;

/**
 * Whose words a reason may quote. Otherwise it gives only their offsets.
 *
 * @param ofQuery the query's
 * @param ofTitle those of the scored document's field
 * @param ofBody those of its body
 */
record ShownWords(boolean ofQuery, boolean ofTitle, boolean ofBody) {
  /** For one field of a document. A word that is linked to a hidden one would give that away. */
  static ShownWords in(String field, IndexSchema schema, FieldQueries queries) {
    String body = queries.bodyField();
    return queries.hidden()
        ? new ShownWords(false, false, false)
        : new ShownWords(
            true,
            ReadableFields.includes(schema, field),
            body != null && ReadableFields.includes(schema, body));
  }

  ShownWords withoutDocument() {
    return new ShownWords(ofQuery, false, false);
  }

  /** The words of a span of the query, or null if they are hidden. */
  @Nullable String inQuery(Span span) {
    return ofQuery ? span.text() : null;
  }

  /** The same for a span of the document. */
  @Nullable String inDocument(Span span) {
    return (span.inBody() ? ofBody : ofTitle) ? span.text() : null;
  }
}
