package io.senserank.solr.posting;

import static io.senserank.solr.posting.MarkFields.NOT_DUPLICATE_OF;

import java.util.List;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.search.SolrIndexSearcher;
import org.jspecify.annotations.Nullable;

/** The pairs that a moderator has rejected. Either post's {@code not_duplicate_of} may say so. */
public final class NotDuplicates {
  private NotDuplicates() {}

  /** The ids in a document's own {@code not_duplicate_of}. */
  public static List<String> of(SolrIndexSearcher searcher, int doc) {
    IndexSchema schema = searcher.getSchema();
    if (!MarkFields.hasNotDuplicateOf(schema)) {
      return List.of();
    }
    List<String> names = List.of(schema.getUniqueKeyField().getName(), NOT_DUPLICATE_OF);
    return PostDocument.of(searcher, doc, names).notDuplicateOf();
  }

  /**
   * Matches the documents that are no duplicates of a post; null if the schema records none.
   *
   * @param listed the ids in the post's own {@code not_duplicate_of}
   */
  public static @Nullable Query matching(IndexSchema schema, String id, List<String> listed) {
    if (!MarkFields.hasNotDuplicateOf(schema)) {
      return null;
    }
    Query listing = new TermQuery(new Term(NOT_DUPLICATE_OF, id));
    if (listed.isEmpty()) {
      return listing;
    }
    SchemaField key = schema.getUniqueKeyField();
    return new BooleanQuery.Builder()
        .add(listing, Occur.SHOULD)
        .add(key.getType().getSetQuery(null, key, listed), Occur.SHOULD)
        .build();
  }
}
