package io.senserank.solr.posting;

import static io.senserank.solr.posting.MarkFields.DUPLICATE_OF;
import static io.senserank.solr.posting.MarkFields.DUPLICATE_SCORE;
import static io.senserank.solr.posting.MarkFields.FIRST_POSTED;
import static io.senserank.solr.posting.MarkFields.NOT_DUPLICATE_OF;
import static org.apache.solr.common.params.CommonParams.VERSION_FIELD;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.lucene.index.IndexableField;
import org.apache.solr.common.SolrDocumentBase;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.response.DocsStreamer;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.search.SolrReturnFields;
import org.apache.solr.update.AddUpdateCommand;
import org.apache.solr.update.processor.AtomicUpdateDocumentMerger;
import org.jspecify.annotations.Nullable;

/** Some of a document's fields, as strings. Immutable. */
record PostDocument(String id, Map<String, List<String>> fields) {
  static final Comparator<PostDocument> OLDEST_FIRST =
      Comparator.comparingLong(PostDocument::firstPosted).thenComparing(PostDocument::id);

  /** The named fields of a whole document. */
  static PostDocument of(
      SolrDocumentBase<?, ?> document, Collection<String> names, IndexSchema schema) {
    Map<String, List<String>> fields = new HashMap<>();
    for (String name : names) {
      fields.put(name, strings(document, name, schema));
    }
    return new PostDocument(
        strings(document, schema.getUniqueKeyField().getName(), schema).get(0), fields);
  }

  /** The named fields of an indexed document. The names include the unique key. */
  static PostDocument of(SolrIndexSearcher searcher, int doc, Collection<String> names) {
    SolrReturnFields wanted = new SolrReturnFields(names, null);
    return of(searcher.getDocFetcher().solrDoc(doc, wanted), names, searcher.getSchema());
  }

  /** The named fields as an add or an atomic update would leave them. */
  static PostDocument after(
      AddUpdateCommand update, @Nullable PostDocument stored, Collection<String> names) {
    IndexSchema schema = update.getReq().getSchema();
    SolrInputDocument sent = update.getSolrInputDocument();
    if (!AtomicUpdateDocumentMerger.isAtomicUpdate(update)) {
      return of(sent, names, schema);
    }
    SolrInputDocument before = new SolrInputDocument();
    if (stored != null) {
      stored.fields.forEach((name, values) -> values.forEach(v -> before.addField(name, v)));
    }
    String key = schema.getUniqueKeyField().getName();
    before.setField(key, sent.getFieldValue(key));
    SolrInputDocument changes = new SolrInputDocument();
    names.stream().filter(sent::containsKey).forEach(name -> changes.put(name, sent.get(name)));
    return of(
        new AtomicUpdateDocumentMerger(update.getReq()).merge(changes, before), names, schema);
  }

  List<String> values(String name) {
    return fields.getOrDefault(name, List.of());
  }

  @Nullable String value(String name) {
    return values(name).isEmpty() ? null : values(name).get(0);
  }

  /** A copy with this value in the field, or with none if it is null. */
  PostDocument with(String name, @Nullable Object value) {
    return withAll(name, value == null ? List.of() : List.of(value.toString()));
  }

  PostDocument withAll(String name, Collection<String> values) {
    Map<String, List<String>> changed = new HashMap<>(fields);
    changed.put(name, List.copyOf(values));
    return new PostDocument(id, changed);
  }

  /** A document that never passed one of our processors has only its version to tell its age. */
  long firstPosted() {
    String time = value(value(FIRST_POSTED) == null ? VERSION_FIELD : FIRST_POSTED);
    return time == null ? 0 : Long.parseLong(time);
  }

  @Nullable String duplicateOf() {
    return value(DUPLICATE_OF);
  }

  List<String> notDuplicateOf() {
    return values(NOT_DUPLICATE_OF);
  }

  boolean hasModeratorsMark() {
    return duplicateOf() != null && value(DUPLICATE_SCORE) == null;
  }

  /** Makes an add or an atomic update give the field the values that it has here. */
  void write(String name, AddUpdateCommand update) {
    SolrInputDocument document = update.getSolrInputDocument();
    List<String> values = values(name);
    Object value = name.equals(NOT_DUPLICATE_OF) ? new ArrayList<>(values) : value(name);
    if (AtomicUpdateDocumentMerger.isAtomicUpdate(update)) {
      Map<String, @Nullable Object> operation = new HashMap<>();
      operation.put("set", values.isEmpty() ? null : value);
      document.setField(name, operation);
    } else if (values.isEmpty()) {
      document.removeField(name);
    } else {
      document.setField(name, value);
    }
  }

  private static List<String> strings(
      SolrDocumentBase<?, ?> document, String name, IndexSchema schema) {
    Collection<?> values = document.getFieldValues(name);
    return values == null
        ? List.of()
        : values.stream()
            .filter(Objects::nonNull)
            .map(
                v ->
                    v instanceof IndexableField f
                        ? DocsStreamer.getValue(schema.getField(name), f)
                        : v)
            .map(Object::toString)
            .toList();
  }
}
