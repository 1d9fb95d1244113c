package io.senserank.solr;

import static java.util.Objects.requireNonNull;

import io.senserank.search.index.SenseFields;
import io.senserank.solr.field.CoreLexicons;
import io.senserank.solr.field.LexiconSettings;
import io.senserank.solr.request.Refusal;
import io.senserank.solr.version.SupportedSolr;
import io.senserank.text.word.TermAnalyzer;
import io.senserank.text.word.Vocabulary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.DelegatingAnalyzerWrapper;
import org.apache.lucene.analysis.TokenFilterFactory;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.core.KeywordTokenizerFactory;
import org.apache.lucene.analysis.core.LowerCaseFilterFactory;
import org.apache.lucene.document.Field;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.queries.function.ValueSource;
import org.apache.lucene.search.SortField;
import org.apache.solr.analysis.TokenizerChain;
import org.apache.solr.common.SolrException;
import org.apache.solr.core.SolrCore;
import org.apache.solr.core.SolrResourceLoader;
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

  private record Analyzers(Vocabulary vocabulary, Analyzer ofIndex, Analyzer ofQuery) {}

  private @Nullable LexiconSettings settings;
  private volatile @Nullable Analyzers analyzers;

  /** The types of this class in a core's schema. */
  public static List<SenseField> typesOf(SolrCore core) {
    return core.getLatestSchema().getFieldTypes().values().stream()
        .filter(SenseField.class::isInstance)
        .map(SenseField.class::cast)
        .toList();
  }

  @Override
  protected void init(IndexSchema schema, Map<String, String> args) {
    SupportedSolr.check();
    if (isExplicitAnalyzer() || isExplicitQueryAnalyzer()) {
      throw Refusal.of("the field type '" + typeName + "' has its own analysis: remove <analyzer>");
    }
    settings = LexiconSettings.from(typeName, args::remove);
    SolrResourceLoader loader = schema.getResourceLoader();
    // A standalone Solr tells its home only to a core, so the lexicon is opened when that loads.
    if (!CoreSetup.request(loader)) {
      // The Schema API must refuse a wrong lexicon before it saves it.
      analyseWith(settings.open(loader));
    }
    int gap = Integer.parseInt(Objects.toString(args.remove("positionIncrementGap"), POSITION_GAP));
    setIndexAnalyzer(current(Analyzers::ofIndex, gap, loader));
    setQueryAnalyzer(current(Analyzers::ofQuery, gap, loader));
    setMultiTermAnalyzer(
        new TokenizerChain(
            new KeywordTokenizerFactory(new HashMap<>()),
            new TokenFilterFactory[] {new LowerCaseFilterFactory(new HashMap<>())}));
    super.init(schema, args);
  }

  /** The type's language and lexicon, as the schema has them. */
  public LexiconSettings settings() {
    return requireNonNull(settings);
  }

  /** The words of the field's language in the lexicon that the core uses now. */
  public Vocabulary vocabulary(SolrCore core) {
    Vocabulary vocabulary = CoreLexicons.of(core).current(settings());
    analyseWith(vocabulary);
    return vocabulary;
  }

  /** Every lexicon gives the same terms; following a switch only lets the old one go. */
  private void analyseWith(Vocabulary vocabulary) {
    Analyzers known = analyzers;
    if (known == null || known.vocabulary() != vocabulary) {
      analyzers =
          new Analyzers(
              vocabulary, new TermAnalyzer(vocabulary, true), new TermAnalyzer(vocabulary, false));
    }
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
      return refusedWhenIndexed(field, e);
    }
  }

  /** Solr would add the whole value to a refusal from {@link #createFields}. */
  private static List<IndexableField> refusedWhenIndexed(
      SchemaField field, IllegalArgumentException reason) {
    List<IndexableField> fields =
        new ArrayList<>(SenseFields.of(field.getName(), "", field, field.multiValued()));
    fields.set(
        0,
        new Field(field.getName(), "", field) {
          @Override
          public TokenStream tokenStream(Analyzer analyzer, @Nullable TokenStream reuse) {
            throw reason;
          }
        });
    return fields;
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
  private Analyzer current(
      Function<Analyzers, Analyzer> which, int gap, SolrResourceLoader loader) {
    return new DelegatingAnalyzerWrapper(Analyzer.GLOBAL_REUSE_STRATEGY) {
      @Override
      protected Analyzer getWrappedAnalyzer(String field) {
        if (analyzers == null) {
          // In SolrCloud a newer schema may arrive while the core loads.
          analyseWith(settings().open(loader));
        }
        return which.apply(requireNonNull(analyzers));
      }

      @Override
      public int getPositionIncrementGap(String field) {
        return gap;
      }
    };
  }
}
