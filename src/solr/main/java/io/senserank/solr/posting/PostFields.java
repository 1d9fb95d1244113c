package io.senserank.solr.posting;

import static org.apache.solr.common.params.CommonParams.VERSION_FIELD;

import io.senserank.similarity.measure.Comparison;
import io.senserank.similarity.measure.Measures;
import io.senserank.solr.SenseField;
import io.senserank.text.word.Vocabulary;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrDocumentBase;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.core.SolrCore;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.DocsStreamer;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.IntValueFieldType;
import org.apache.solr.schema.LongValueFieldType;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.schema.StrField;
import org.apache.solr.search.DocValuesIteratorCache;
import org.apache.solr.search.SolrDocumentFetcher;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.update.processor.AtomicUpdateDocumentMerger;
import org.jspecify.annotations.Nullable;

/** The fields that the posting check reads and writes, in one version of a schema. */
final class PostFields {
  static final String DUPLICATE_OF = "duplicate_of";
  static final String DUPLICATE_SCORE = "duplicate_score";
  static final String FIRST_POSTED = "first_posted";

  private final IndexSchema schema;
  private final String key;
  private final SchemaField text;
  private final Comparison comparison;
  private final @Nullable SchemaField scope;
  private final List<String> textSources = new ArrayList<>();

  /** Throws {@link IllegalArgumentException} where the schema cannot serve the check. */
  PostFields(SolrCore core, String text, @Nullable String scope) {
    schema = core.getLatestSchema();
    require(schema.getUniqueKeyField() != null, "a uniqueKey");
    key = schema.getUniqueKeyField().getName();
    this.text = schema.getFieldOrNull(text);
    require(
        this.text != null && this.text.getType() instanceof SenseField,
        "the field '" + text + "' to be a SenseField");
    Vocabulary words = ((SenseField) this.text.getType()).vocabulary(core);
    comparison = Comparison.of(Measures.DUPLICATE, words, words);
    textSources.addAll(schema.getCopySources(text));
    textSources.add(text);
    require(
        textSources.stream().noneMatch(source -> source.contains("*")),
        "each copyField into '" + text + "' to name its source without a wildcard");
    requireKept(DUPLICATE_OF, "string", StrField.class);
    requireKept(DUPLICATE_SCORE, "pfloat", Object.class);
    requireKept(FIRST_POSTED, "plong", LongValueFieldType.class);
    this.scope =
        scope == null
            ? null
            : requireKept(
                scope,
                "string, pint or plong",
                StrField.class,
                IntValueFieldType.class,
                LongValueFieldType.class);
    require(
        this.scope == null || this.scope.indexed() || this.scope.hasDocValues(),
        "the scope '" + scope + "' to be indexed or to have doc values");
  }

  IndexSchema schema() {
    return schema;
  }

  Comparison comparison() {
    return comparison;
  }

  /** Matches the documents in the post's scope. Those without a value are a scope of their own. */
  @Nullable Query scopeOf(Post post) {
    if (scope == null) {
      return null;
    }
    if (post.scope() != null) {
      return scope.getType().getFieldTermQuery(null, scope, post.scope());
    }
    return new BooleanQuery.Builder()
        .add(new MatchAllDocsQuery(), Occur.FILTER)
        .add(scope.getType().getExistenceQuery(null, scope), Occur.MUST_NOT)
        .build();
  }

  /** A whole document, on its way into the index or out of it. */
  Post read(SolrDocumentBase<?, ?> document) {
    List<String> texts = new ArrayList<>();
    List<String> sources = new ArrayList<>();
    for (String source : textSources) {
      // If the field itself is stored, it repeats what was copied into it.
      Set<String> copied = source.equals(text.getName()) ? Set.copyOf(texts) : Set.of();
      for (String value : values(document, source)) {
        if (!copied.contains(value)) {
          texts.add(value);
          sources.add(source);
        }
      }
    }
    boolean byVersion = first(document, FIRST_POSTED) == null;
    String time = first(document, byVersion ? VERSION_FIELD : FIRST_POSTED);
    return new Post(
        Objects.requireNonNull(first(document, key)),
        texts,
        sources,
        scope == null ? null : scopeValue(document, scope),
        time == null ? Post.NEW : Long.parseLong(time),
        byVersion,
        first(document, DUPLICATE_OF));
  }

  /** The stored fields or doc values of an indexed document. */
  Post read(SolrIndexSearcher searcher, int doc) throws IOException {
    SolrDocumentFetcher index = searcher.getDocFetcher();
    Set<String> names = inputs();
    names.addAll(List.of(key, DUPLICATE_OF, FIRST_POSTED, VERSION_FIELD));
    SolrDocument document = new SolrDocument();
    for (IndexableField value : index.doc(doc, names)) {
      if (names.contains(value.name())) {
        document.addField(
            value.name(), DocsStreamer.getValue(schema.getField(value.name()), value));
      }
    }
    names.retainAll(index.getNonStoredDVs(false));
    index.decorateDocValueFields(document, doc, names, new DocValuesIteratorCache(searcher, false));
    return read(document);
  }

  /** Whether an atomic update may change the text or the scope. */
  boolean isAffectedBy(SolrInputDocument update) {
    return inputs().stream().anyMatch(update::containsKey);
  }

  /** What an atomic update makes of a stored post. */
  Post merge(SolrInputDocument update, String id, Optional<Post> stored, SolrQueryRequest request) {
    SolrInputDocument changes = new SolrInputDocument(key, id);
    SolrInputDocument before = new SolrInputDocument(key, id);
    inputs().stream().filter(update::containsKey).forEach(f -> changes.put(f, update.getField(f)));
    if (stored.isPresent()) {
      List<String> sources = stored.get().sources();
      for (int i = 0; i < sources.size(); i++) {
        before.addField(sources.get(i), stored.get().texts().get(i));
      }
    }
    if (scope != null) {
      before.addField(scope.getName(), stored.map(Post::scope).orElse(null));
    }
    return read(new AtomicUpdateDocumentMerger(request).merge(changes, before));
  }

  private Set<String> inputs() {
    Set<String> names = new HashSet<>(textSources);
    if (scope != null) {
      names.add(scope.getName());
    }
    return names;
  }

  /** 7 and "007" are one scope where the field is a number. */
  private static @Nullable String scopeValue(SolrDocumentBase<?, ?> document, SchemaField field) {
    String value = first(document, field.getName());
    value = value == null ? field.getDefaultValue() : value;
    return value == null ? null : field.getType().toNativeType(value).toString();
  }

  private static @Nullable String first(SolrDocumentBase<?, ?> document, String name) {
    return values(document, name).stream().findFirst().orElse(null);
  }

  private static List<String> values(SolrDocumentBase<?, ?> document, String name) {
    var values = document.getFieldValues(name);
    return values == null
        ? List.of()
        : values.stream().filter(Objects::nonNull).map(Object::toString).toList();
  }

  private SchemaField requireKept(String name, String typeName, Class<?>... types) {
    SchemaField field = schema.getFieldOrNull(name);
    require(
        field != null
            && !field.multiValued()
            && (field.stored() || field.hasDocValues())
            && List.of(types).stream().anyMatch(type -> type.isInstance(field.getType())),
        "a stored, single-valued field '" + name + "' of type " + typeName);
    return field;
  }

  private static void require(boolean met, String need) {
    if (!met) {
      throw new IllegalArgumentException("the duplicate check needs " + need + " in the schema");
    }
  }
}
