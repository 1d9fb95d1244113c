package io.senserank.solr.field;

import io.senserank.search.index.FieldQuery;
import io.senserank.search.index.Limits;
import io.senserank.search.index.TextSource;
import io.senserank.similarity.measure.Comparison;
import io.senserank.similarity.measure.Measures;
import io.senserank.solr.SenseField;
import io.senserank.solr.SenseRerankQParserPlugin;
import io.senserank.solr.request.Options;
import io.senserank.solr.request.Refusal;
import io.senserank.solr.request.Requests;
import io.senserank.text.token.StoredPost;
import io.senserank.text.word.Vocabulary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.schema.FieldType;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.schema.StrField;
import org.apache.solr.schema.TextField;
import org.jspecify.annotations.Nullable;

/** Reads the options that say what is compared with what: fields, measure, language and text. */
public final class FieldQueryParser {
  private static final Pattern SEPARATOR = Pattern.compile("[,\\s]+");
  private static final String LEXICON_OF = Options.FOR_SHARDS + "lexiconOf.";

  /** In the response's header when only part of the query was read. */
  private static final String CUT_NOTE = "senseQueryTruncated";

  private final Options options;
  private final SolrQueryRequest request;
  private final @Nullable LexiconSettings ofStoredFields;

  /** {@code ofStoredFields} is for ordinary stored fields; without it they are refused. */
  public FieldQueryParser(Options options, @Nullable LexiconSettings ofStoredFields) {
    this.options = options;
    this.request = options.request();
    this.ofStoredFields = ofStoredFields;
  }

  /** Takes ordinary stored fields too, in the language of the core's reranker. */
  public static FieldQueryParser ofAnyText(Options options) {
    return new FieldQueryParser(
        options, SenseRerankQParserPlugin.settingsOf(options.request().getCore()));
  }

  /** A typed text, and the body among the options, against each field. */
  public FieldQueries parse(@Nullable String text) {
    StoredPost post = read(Objects.toString(text, ""), options.body());
    List<String> given = options.all(Options.FIELDS);
    String names =
        given.isEmpty() ? request.getParams().get(CommonParams.DF, "") : String.join(",", given);
    if (names.isBlank()) {
      throw Refusal.of("the field is missing: give f, sense.f or df");
    }
    String measure = options.get(Options.MEASURE, Measures.SENSE);
    Map<String, FieldQuery> fields = new LinkedHashMap<>();
    for (String entry : SEPARATOR.split(names.strip(), -1)) {
      int caret = entry.indexOf('^');
      String name = caret < 0 ? entry : entry.substring(0, caret);
      SchemaField field = field(Options.FIELDS, names, name);
      float weight = caret < 0 ? 1 : Options.number(entry.substring(caret + 1));
      if (!(weight > 0 && weight <= 1e6f)) {
        throw Refusal.of("f=" + names + ": a weight must be above 0 and at most 1000000");
      }
      FieldQuery query =
          new FieldQuery(name, weight, source(field), null, comparison(field, measure), post);
      if (fields.put(name, query) != null) {
        throw Refusal.of("f=" + names + " names the field '" + name + "' twice");
      }
    }
    addBodyField(fields);
    return new FieldQueries(List.copyOf(fields.values()), /* hidden= */ false);
  }

  private static StoredPost read(String title, String body) {
    try {
      StoredPost post =
          StoredPost.of(Limits.checkQuery(title), Limits.checkText("the query's body", body));
      if (post.isPartlyRead()) {
        Requests.note(CUT_NOTE, true);
      }
      return post.opening();
    } catch (IllegalArgumentException e) {
      throw Refusal.of(e);
    }
  }

  /** The documents' body goes with the first field, which is their title. */
  private void addBodyField(Map<String, FieldQuery> fields) {
    String name = options.get(Options.BODY_FIELD, "").strip();
    if (fields.containsKey(name) && options.getLocal(Options.BODY_FIELD) != null) {
      throw Refusal.of("bodyField=" + name + " is also in f, which names the title");
    }
    // A handler's default gives way to a request that searches that field by itself.
    if (name.isEmpty() || fields.containsKey(name)) {
      return;
    }
    FieldQuery title = fields.values().iterator().next();
    SchemaField body = field(Options.BODY_FIELD, name, name);
    if (vocabulary(name, settings(Options.BODY_FIELD, body)) != title.comparison().ofText()) {
      throw Refusal.of(
          "bodyField=%s has another language or lexicon than f=%s: give another, or an empty one"
              .formatted(name, title.field()));
    }
    fields.put(title.field(), title.withBody(new FieldQuery.Body(name, source(body))));
  }

  private SchemaField field(String option, String value, String name) {
    SchemaField field = request.getSchema().getFieldOrNull(name);
    if (field == null) {
      throw Refusal.of(option + "=" + value + ": the schema has no field '" + name + "'");
    }
    return field;
  }

  private TextSource source(SchemaField field) {
    return field.getType() instanceof SenseField
        ? TextSource.DOC_VALUES
        : StoredFieldSource.of(request.getCoreContainer());
  }

  private Comparison comparison(SchemaField field, String measure) {
    Vocabulary ofText = vocabulary(field.getName(), settings(Options.FIELDS, field));
    String language = options.get(Options.LANGUAGE);
    Vocabulary ofQuery =
        language == null
            ? ofText
            : Refusal.naming(
                Options.LANGUAGE, language, () -> Vocabulary.of(ofText.lexicon(), language));
    return Refusal.naming(Options.MEASURE, measure, () -> Comparison.of(measure, ofQuery, ofText))
        .withPartial(options.flag(Options.PARTIAL, false));
  }

  private LexiconSettings settings(String option, SchemaField field) {
    FieldType type = field.getType();
    if (type instanceof SenseField sense) {
      return sense.settings();
    }
    if (ofStoredFields == null) {
      throw Refusal.of(
          "%s=%s is not a SenseField; for an ordinary stored field use rq={!sense_rerank}"
              .formatted(option, field.getName()));
    }
    if (!field.stored() || !(type instanceof TextField || type instanceof StrField)) {
      throw Refusal.of(option + "=" + field.getName() + " is neither a SenseField nor stored text");
    }
    return ofStoredFields;
  }

  /** Scores from two lexicons must not be merged, so the first node tells the others its own. */
  private Vocabulary vocabulary(String field, LexiconSettings settings) {
    CoreLexicons lexicons = CoreLexicons.of(request.getCore());
    // Even during a switch, all parts of one request get the same.
    Vocabulary own =
        (Vocabulary)
            request.getContext().computeIfAbsent(settings, key -> lexicons.current(settings));
    String version = CoreLexicons.versionOf(own);
    String expected = request.getParams().get(LEXICON_OF + field);
    if (expected == null && Requests.distributed(request) != null) {
      Requests.set(request, LEXICON_OF + field, version);
    }
    Vocabulary agreed =
        expected == null || expected.equals(version)
            ? own
            : lexicons.withVersion(settings, expected);
    if (agreed == null) {
      throw new SolrException(
          SolrException.ErrorCode.CONFLICT,
          ("the nodes disagree on the lexicon of the field '%s': the core %s has version %s, and the"
                  + " one that took the request has %s; give each node the same file and run"
                  + " 'senserank lexicon switch'")
              .formatted(field, request.getCore().getName(), version, expected));
    }
    return agreed;
  }
}
