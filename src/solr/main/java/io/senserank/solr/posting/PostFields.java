package io.senserank.solr.posting;

import static io.senserank.solr.posting.MarkFields.NOT_DUPLICATE_OF;
import static io.senserank.solr.posting.MarkFields.require;

import io.senserank.solr.SenseField;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.IntValueFieldType;
import org.apache.solr.schema.LongValueFieldType;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.schema.StrField;
import org.jspecify.annotations.Nullable;

/** A check's title, body and scope, in one version of a schema. */
final class PostFields {
  final IndexSchema schema;
  final SchemaField title;
  final @Nullable SchemaField body;
  private final @Nullable SchemaField scope;

  /** The three fields, and the sources that are copied into the title or the body. */
  private final List<String> inputs = new ArrayList<>();

  private final List<String> titleSources;
  private final List<String> bodySources;

  /** Throws {@link IllegalArgumentException} where the schema cannot serve the check. */
  PostFields(IndexSchema schema, CheckSettings settings) {
    this.schema = schema;
    title = senseField(schema, settings.field());
    body = settings.bodyField() == null ? null : senseField(schema, settings.bodyField());
    titleSources = sources(schema, title);
    bodySources = body == null ? List.of() : sources(schema, body);
    inputs.addAll(titleSources);
    inputs.addAll(bodySources);
    MarkFields.check(schema, /* needsNotDuplicateOf= */ false);
    scope = settings.scope() == null ? null : scopeField(schema, settings.scope());
    if (scope != null) {
      inputs.add(scope.getName());
    }
  }

  /** The names of all fields that the check reads. */
  List<String> names() {
    return Stream.concat(inputs.stream(), MarkFields.namesIn(schema).stream()).distinct().toList();
  }

  /** Whether an atomic update may change the text or the scope. */
  boolean areNamedIn(SolrInputDocument update) {
    return inputs.stream().anyMatch(update::containsKey);
  }

  /** The characters of the text that an add or an atomic update brings. */
  long characters(SolrInputDocument update) {
    return inputs.stream()
        .filter(update::containsKey)
        .mapToLong(name -> String.valueOf(update.getFieldValues(name)).length())
        .sum();
  }

  Set<String> titles(PostDocument post) {
    return values(post, titleSources);
  }

  Set<String> bodies(PostDocument post) {
    return values(post, bodySources);
  }

  boolean haveSameTextAndScope(PostDocument one, PostDocument other) {
    return titles(one).equals(titles(other))
        && bodies(one).equals(bodies(other))
        && Objects.equals(scopeOf(one), scopeOf(other));
  }

  /** Matches the documents in the post's scope. Those without a value are a scope of their own. */
  @Nullable Query inScopeOf(PostDocument post) {
    if (scope == null) {
      return null;
    }
    String value = scopeOf(post);
    if (value != null) {
      return scope.getType().getFieldTermQuery(null, scope, value);
    }
    return new BooleanQuery.Builder()
        .add(new MatchAllDocsQuery(), Occur.FILTER)
        .add(scope.getType().getExistenceQuery(null, scope), Occur.MUST_NOT)
        .build();
  }

  /** What a search needs of a post, as Solr would index it. */
  List<IndexableField> toIndex(PostDocument post) {
    List<IndexableField> fields =
        new ArrayList<>(schema.getUniqueKeyField().createFields(post.id()));
    titles(post).forEach(text -> fields.addAll(title.createFields(text)));
    if (body != null) {
      for (String text : bodies(post)) {
        fields.addAll(body.createFields(text));
      }
    }
    String value = scopeOf(post);
    if (scope != null && value != null) {
      fields.addAll(scope.createFields(value));
    }
    if (MarkFields.hasNotDuplicateOf(schema)) {
      post.notDuplicateOf()
          .forEach(id -> fields.addAll(schema.getField(NOT_DUPLICATE_OF).createFields(id)));
    }
    fields.removeIf(Objects::isNull);
    return fields;
  }

  /** 7 and "007" are one scope where the field is a number. */
  private @Nullable String scopeOf(PostDocument post) {
    if (scope == null) {
      return null;
    }
    String value = post.value(scope.getName());
    value = value == null ? scope.getDefaultValue() : value;
    return value == null ? null : scope.getType().toNativeType(value).toString();
  }

  private static Set<String> values(PostDocument post, List<String> sources) {
    Set<String> values = new LinkedHashSet<>();
    sources.forEach(source -> values.addAll(post.values(source)));
    return values;
  }

  private static SchemaField senseField(IndexSchema schema, String name) {
    SchemaField field = schema.getFieldOrNull(name);
    require(
        field != null && field.getType() instanceof SenseField,
        "the field '" + name + "' to be a SenseField");
    return field;
  }

  private static List<String> sources(IndexSchema schema, SchemaField field) {
    List<String> sources = new ArrayList<>(schema.getCopySources(field.getName()));
    require(
        sources.stream().noneMatch(source -> source.contains("*")),
        "each copyField into '" + field.getName() + "' to name its source without a wildcard");
    sources.add(field.getName());
    return sources;
  }

  private static SchemaField scopeField(IndexSchema schema, String name) {
    SchemaField field =
        MarkFields.requireSingle(
            schema,
            name,
            "string, pint or plong",
            StrField.class,
            IntValueFieldType.class,
            LongValueFieldType.class);
    require(
        field.indexed() || field.hasDocValues(),
        "the scope '" + name + "' to be indexed or to have doc values");
    return field;
  }
}
