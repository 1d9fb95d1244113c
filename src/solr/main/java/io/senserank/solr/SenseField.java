package io.senserank.solr;

import static java.util.Objects.requireNonNull;

import io.senserank.search.index.SenseFields;
import io.senserank.solr.field.LanguageSettings;
import io.senserank.solr.request.Refusal;
import io.senserank.solr.version.SupportedSolr;
import io.senserank.text.word.TermAnalyzer;
import io.senserank.text.word.Vocabulary;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.DelegatingAnalyzerWrapper;
import org.apache.lucene.analysis.TokenFilterFactory;
import org.apache.lucene.analysis.core.KeywordTokenizerFactory;
import org.apache.lucene.analysis.core.LowerCaseFilterFactory;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.queries.function.ValueSource;
import org.apache.lucene.search.SortField;
import org.apache.solr.analysis.TokenizerChain;
import org.apache.solr.common.SolrException;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.schema.TextField;
import org.apache.solr.search.QParser;
import org.apache.solr.uninverting.UninvertingReader;
import org.jspecify.annotations.Nullable;

/**
 * A text field that can be searched by sense. It also serves ordinary keyword queries.
 *
 * <pre>{@code
 * <fieldType name="sense_en" class="io.senserank.solr.SenseField" language="en"/>
 * }</pre>
 *
 * <p>It writes doc values without declaring them, since Solr would return them in place of the
 * text.
 */
public final class SenseField extends TextField {
  private static final String POSITION_GAP = "100";

  private @Nullable Vocabulary vocabulary;

  @Override
  protected void init(IndexSchema schema, Map<String, String> args) {
    SupportedSolr.check();
    if (isExplicitAnalyzer() || isExplicitQueryAnalyzer()) {
      throw Refusal.of("the field type '" + typeName + "' has its own analysis: remove <analyzer>");
    }
    vocabulary = LanguageSettings.from(args::remove).open(schema.getResourceLoader());
    int gap = Integer.parseInt(Objects.toString(args.remove("positionIncrementGap"), POSITION_GAP));
    setIndexAnalyzer(withGap(new TermAnalyzer(vocabulary, true), gap));
    setQueryAnalyzer(new TermAnalyzer(vocabulary, false));
    setMultiTermAnalyzer(
        new TokenizerChain(
            new KeywordTokenizerFactory(new HashMap<>()),
            new TokenFilterFactory[] {new LowerCaseFilterFactory(new HashMap<>())}));
    super.init(schema, args);
  }

  /** The words of the field's language in the field's lexicon. */
  public Vocabulary vocabulary() {
    return requireNonNull(vocabulary);
  }

  @Override
  public void checkSchemaField(SchemaField field) {
    if (field.hasDocValues() || !field.indexed()) {
      throw Refusal.of(
          "the field '" + field.getName() + "' needs indexed=\"true\" and no docValues=\"true\"");
    }
    super.checkSchemaField(field);
  }

  @Override
  public List<IndexableField> createFields(SchemaField field, Object value) {
    try {
      return SenseFields.of(field.getName(), value.toString(), field, field.multiValued());
    } catch (IllegalArgumentException e) {
      throw Refusal.of(e);
    }
  }

  @Override
  public UninvertingReader.@Nullable Type getUninversionType(SchemaField field) {
    return null;
  }

  @Override
  public SortField getSortField(SchemaField field, boolean reverse) {
    throw notAValue(field);
  }

  @Override
  public ValueSource getValueSource(SchemaField field, QParser parser) {
    throw notAValue(field);
  }

  private static SolrException notAValue(SchemaField field) {
    return Refusal.of(
        "the field '%1$s' holds text, not a value to sort or compute with: use sense(%1$s,$text)"
            .formatted(field.getName()));
  }

  /** The gap keeps a phrase from matching across two values. */
  private static Analyzer withGap(Analyzer terms, int gap) {
    return new DelegatingAnalyzerWrapper(Analyzer.GLOBAL_REUSE_STRATEGY) {
      @Override
      protected Analyzer getWrappedAnalyzer(String field) {
        return terms;
      }

      @Override
      public int getPositionIncrementGap(String field) {
        return gap;
      }
    };
  }
}
