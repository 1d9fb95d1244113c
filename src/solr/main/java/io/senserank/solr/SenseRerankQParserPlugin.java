package io.senserank.solr;

import io.senserank.solr.explain.AlignedWords;
import io.senserank.solr.field.LexiconSettings;
import io.senserank.solr.query.MainSearch;
import io.senserank.solr.query.Ranking;
import io.senserank.solr.query.SharedStatistics;
import io.senserank.solr.request.Options;
import io.senserank.solr.request.Refusal;
import io.senserank.solr.request.Requests;
import io.senserank.solr.request.SenseParser;
import io.senserank.solr.rerank.Combination;
import io.senserank.solr.rerank.MainQueryText;
import io.senserank.solr.rerank.RerankQuery;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.ResourceLoader;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ExpandParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.SolrCore;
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

  private static final LexiconSettings DEFAULTS = LexiconSettings.from(NAME, name -> null);
  private static final List<String> OPTIONS =
      Stream.concat(Options.OF_SEARCH.stream(), Combination.OPTIONS.stream()).toList();

  private LexiconSettings settings = DEFAULTS;

  /** Solr makes one for each core. */
  public SenseRerankQParserPlugin() {
    super(NAME);
  }

  /** The settings of the core's reranker, or else the default ones. */
  public static LexiconSettings settingsOf(SolrCore core) {
    return core.getQueryPlugin(NAME) instanceof SenseRerankQParserPlugin plugin
        ? plugin.settings
        : DEFAULTS;
  }

  @Override
  public void init(NamedList<?> args) {
    settings = LexiconSettings.from(NAME, args::get);
  }

  @Override
  public void inform(ResourceLoader resources) {
    super.inform(resources);
    // A mistake in the settings then shows when the core loads.
    if (!settings.equals(DEFAULTS)) {
      CoreSetup.request((SolrResourceLoader) resources, settings);
    }
  }

  @Override
  public QParser createParser(
      @Nullable String text,
      @Nullable SolrParams local,
      SolrParams params,
      SolrQueryRequest request) {
    return new SenseParser(text, local, params, request) {
      @Override
      public Query parse() throws SyntaxError {
        Requests.refuseUpdate(request);
        if (!isWholeOf(CommonParams.RQ)) {
          throw Refusal.of("{!sense_rerank} works only as rq; anywhere else use {!sense}");
        }
        Options options = options();
        options.refuseUnknown("{!sense_rerank}", OPTIONS);
        refuseMinScore(options);
        boolean hasNoText =
            valFollowedParams && StringUtils.isBlank(text) && options.get(Options.LIKE) == null;
        MainSearch main = MainSearch.reserve(request);
        Ranking ranking =
            Ranking.parse(this, hasNoText ? MainQueryText.of(options) : text, settings, metrics);
        main.set(ranking, request);
        RerankQuery query =
            new RerankQuery(ranking, Combination.of(options), new MatchNoDocsQuery());
        prepare(request, query, ranking);
        return query;
      }
    };
  }

  /** Where the main query is itself a search by sense, {@code sense.minScore} is meant for that. */
  private static void refuseMinScore(Options options) {
    boolean own = options.getLocal(Options.MIN_SCORE) != null;
    if (options.minScore() > 0 && (own || !MainSearch.exists(options.request()))) {
      throw Refusal.of(
          "minScore=%s cannot be used with rq, which drops no hits: use q={!sense minScore=%<s}"
              .formatted(options.get(Options.MIN_SCORE)));
    }
  }

  private static void prepare(SolrQueryRequest request, RerankQuery query, Ranking ranking) {
    // Solr would merge its threads' hits by score alone, and so lose the order of those with 0.
    if (request.getParams().getBool(CommonParams.MULTI_THREADED, false)) {
      Requests.set(request, CommonParams.MULTI_THREADED, "false");
    }
    ResponseBuilder search = Requests.search();
    if (search != null && search.getHighlightQuery() == null) {
      search.setHighlightQuery(new AlignedWords(ranking));
    }
    if (search != null && ignoresRerankers(request)) {
      search.setQuery(query.wrap(search.getQuery()));
    }
  }

  /** Whether the request uses a feature that reads only the main query. */
  private static boolean ignoresRerankers(SolrQueryRequest request) {
    SolrParams params = request.getParams();
    return SharedStatistics.areConfigured(request)
        || params.getBool(ExpandParams.EXPAND, false)
        || Arrays.toString(params.getParams(CommonParams.FL)).contains("[explain");
  }
}
