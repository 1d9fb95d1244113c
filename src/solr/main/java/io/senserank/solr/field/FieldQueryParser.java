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
import io.senserank.text.token.StoredText;
import io.senserank.text.word.Vocabulary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.lucene.util.BytesRef;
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

  /** A typed text against each field. */
  public FieldQueries parse(@Nullable String text) {
    BytesRef stored;
    try {
      stored = StoredText.of(Limits.checkQuery(Objects.toString(text, "")));
    } catch (IllegalArgumentException e) {
      throw Refusal.of(e);
    }
    List<String> given = options.all(Options.FIELDS);
    String names =
        given.isEmpty() ? request.getParams().get(CommonParams.DF, "") : String.join(",", given);
    String measure = options.get(Options.MEASURE, Measures.SENSE);
    Map<String, FieldQuery> fields = new LinkedHashMap<>();
    for (String entry : SEPARATOR.split(names.strip(), -1)) {
      int caret = entry.indexOf('^');
      SchemaField field = field(caret < 0 ? entry : entry.substring(0, caret), names);
      float weight = caret < 0 ? 1 : Options.number(entry.substring(caret + 1));
      if (!(weight > 0 && weight <= 1e6f)) {
        throw Refusal.of("f=" + names + ": a weight must be above 0 and at most 1000000");
      }
      String name = field.getName();
      TextSource source =
          field.getType() instanceof SenseField
              ? TextSource.DOC_VALUES
              : StoredFieldSource.of(request.getCoreContainer());
      FieldQuery query =
          new FieldQuery(
              name, weight, source, null, comparison(field, measure), StoredPost.of(stored));
      if (fields.put(name, query) != null) {
        throw Refusal.of("f=" + names + " names the field '" + name + "' twice");
      }
    }
    return new FieldQueries(List.copyOf(fields.values()), measure, /* hidden= */ false);
  }

  private SchemaField field(String name, String names) {
    if (names.isBlank()) {
      throw Refusal.of("the field is missing: give f, sense.f or df");
    }
    SchemaField field = request.getSchema().getFieldOrNull(name);
    if (field == null) {
      throw Refusal.of("f=" + names + ": the schema has no field '" + name + "'");
    }
    return field;
  }

  private Comparison comparison(SchemaField field, String measure) {
    Vocabulary ofText = vocabulary(field.getName(), settings(field));
    String language = options.get(Options.LANGUAGE);
    Vocabulary ofQuery =
        language == null
            ? ofText
            : Refusal.naming(
                Options.LANGUAGE, language, () -> Vocabulary.of(ofText.lexicon(), language));
    return Refusal.naming(Options.MEASURE, measure, () -> Comparison.of(measure, ofQuery, ofText))
        .withPartial(options.partial());
  }

  private LexiconSettings settings(SchemaField field) {
    FieldType type = field.getType();
    if (type instanceof SenseField sense) {
      return sense.settings();
    }
    if (ofStoredFields == null) {
      throw Refusal.of(
          "f=%s is not a SenseField; for an ordinary stored field use rq={!sense_rerank}"
              .formatted(field.getName()));
    }
    if (!field.stored() || !(type instanceof TextField || type instanceof StrField)) {
      throw Refusal.of("f=" + field.getName() + " is neither a SenseField nor stored text");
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
