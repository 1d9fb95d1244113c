package io.senserank.solr.explain;

import io.senserank.solr.field.FieldQueries;
import io.senserank.solr.field.ReadableFields;
import org.apache.solr.schema.IndexSchema;

/**
 * Whose words a reason may quote. Otherwise it gives only their offsets.
 *
 * @param ofQuery the query's
 * @param ofDocument the scored document's
 */
record ShownWords(boolean ofQuery, boolean ofDocument) {
  /** For one field of a document. A word that is linked to a hidden one would give that away. */
  static ShownWords in(String field, IndexSchema schema, FieldQueries queries) {
    return new ShownWords(
        !queries.hidden(), !queries.hidden() && ReadableFields.includes(schema, field));
  }

  ShownWords withoutDocument() {
    return new ShownWords(ofQuery, false);
  }
}
