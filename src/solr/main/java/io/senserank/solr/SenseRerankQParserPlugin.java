package io.senserank.solr;

import io.senserank.search.index.FieldQuery;
import io.senserank.solr.explain.AlignedWords;
import io.senserank.solr.field.LanguageSettings;
import io.senserank.solr.query.Ranking;
import io.senserank.solr.request.Options;
import io.senserank.solr.request.Refusal;
import io.senserank.solr.request.Requests;
import io.senserank.solr.rerank.RerankQuery;
import io.senserank.text.word.Vocabulary;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.ResourceLoader;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ExpandParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.SolrResourceLoader;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.QParser;
import org.apache.solr.search.SyntaxError;
import org.jspecify.annotations.Nullable;

/**
 * Reranks the best hits of any query by sense.
 *
 * <pre>q=cheap car&amp;rq={!sense_rerank f=question v=$q}</pre>
 *
 * <p>It also reads ordinary stored fields, in its own {@code language} and {@code lexicon}.
 */
public final class SenseRerankQParserPlugin extends MeasuredQParserPlugin {
  private static final String NAME = "sense_rerank";

  private LanguageSettings settings = LanguageSettings.from(name -> null);
  private volatile @Nullable Vocabulary vocabulary;

  /** Solr makes one for each core. */
  public SenseRerankQParserPlugin() {
    super(NAME);
  }

  /** The core's reranker, or one with the default settings. */
  static SenseRerankQParserPlugin of(SolrQueryRequest request) {
    return request.getCore().getQueryPlugin(NAME) instanceof SenseRerankQParserPlugin plugin
        ? plugin
        : new SenseRerankQParserPlugin();
  }

  @Override
  public void init(NamedList<?> args) {
    settings = LanguageSettings.from(args::get);
  }

  @Override
  public void inform(ResourceLoader resources) {
    super.inform(resources);
    // A mistake in the settings then shows when the core loads.
    if (settings.lexicon() != null || !settings.language().equals("en")) {
      vocabulary = settings.open((SolrResourceLoader) resources);
    }
  }

  /** That of ordinary stored fields. A core that never reranks them does not open it. */
  public Vocabulary vocabulary(SolrResourceLoader loader) {
    Vocabulary known = vocabulary;
    if (known == null) {
      known = settings.open(loader);
      vocabulary = known;
    }
    return known;
  }

  @Override
  protected Map<String, String> lexiconVersions() {
    Map<String, String> versions = super.lexiconVersions();
    Vocabulary known = vocabulary;
    if (known != null) {
      versions.put(NAME, known.lexicon().manifest().version());
    }
    return versions;
  }

  @Override
  public QParser createParser(
      @Nullable String text,
      @Nullable SolrParams local,
      SolrParams params,
      SolrQueryRequest request) {
    return new QParser(text, local, params, request) {
      @Override
      public Query parse() throws SyntaxError {
        Requests.refuseUpdate(request);
        if (isFilter()
            || recurseCount > 0
            || !Objects.equals(stringIncludingLocalParams, params.get(CommonParams.RQ))) {
          throw Refusal.of("{!sense_rerank} works only as rq; anywhere else use {!sense}");
        }
        refuseMinScore(new Options(local, request));
        Ranking ranking =
            Ranking.parse(this, /* nested= */ false, SenseRerankQParserPlugin.this, metrics);
        RerankQuery query = new RerankQuery(ranking, new MatchNoDocsQuery());
        prepare(request, query, ranking.search().fields());
        return query;
      }
    };
  }

  /** Where the main query is itself a search by sense, {@code sense.minScore} is meant for that. */
  private static void refuseMinScore(Options options) {
    boolean own = options.local() != null && options.local().get(Options.MIN_SCORE) != null;
    if (options.minScore() > 0 && (own || !SenseTransformerFactory.hasSubject(options.request()))) {
      throw Refusal.of(
          "minScore=%s cannot be used with rq, which drops no hits: use q={!sense minScore=%<s}"
              .formatted(options.get(Options.MIN_SCORE)));
    }
  }

  private static void prepare(
      SolrQueryRequest request, RerankQuery query, List<FieldQuery> fields) {
    SenseTransformerFactory.impose(request, fields);
    // Solr would merge its threads' hits by score alone, and so lose the order of those with 0.
    if (request.getParams().getBool(CommonParams.MULTI_THREADED, false)) {
      Requests.set(request, CommonParams.MULTI_THREADED, "false");
    }
    ResponseBuilder search = Requests.search();
    if (search != null && search.getHighlightQuery() == null) {
      search.setHighlightQuery(new AlignedWords(fields, true));
    }
    if (search != null && ignoresRerankers(request.getParams())) {
      search.setQuery(query.wrap(search.getQuery()));
    }
  }

  /** Whether the request uses a feature that reads only the main query. */
  private static boolean ignoresRerankers(SolrParams params) {
    return params.getBool(ExpandParams.EXPAND, false)
        || Arrays.toString(params.getParams(CommonParams.FL)).contains("[explain");
  }
}
