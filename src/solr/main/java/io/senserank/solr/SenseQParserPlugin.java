package io.senserank.solr;

import io.senserank.solr.explain.AlignedWords;
import io.senserank.solr.query.Boosts;
import io.senserank.solr.query.MainSearch;
import io.senserank.solr.query.Ranking;
import io.senserank.solr.query.SenseQuery;
import io.senserank.solr.request.Options;
import io.senserank.solr.request.Refusal;
import io.senserank.solr.request.Requests;
import io.senserank.solr.request.SenseParser;
import io.senserank.solr.version.SenseMetrics;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.lucene.search.Query;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.QParser;
import org.apache.solr.search.SyntaxError;
import org.jspecify.annotations.Nullable;

/**
 * Retrieves candidates by their words and ranks them by sense.
 *
 * <pre>q={!sense f=question}How do I buy a cheap car?</pre>
 */
public final class SenseQParserPlugin extends MeasuredQParserPlugin {
  /** Solr makes one for each core. */
  public SenseQParserPlugin() {
    super("sense");
  }

  @Override
  public QParser createParser(
      @Nullable String text,
      @Nullable SolrParams local,
      SolrParams params,
      SolrQueryRequest request) {
    return new Parser(
        local == null ? asTyped(text, request) : text, local, params, request, metrics);
  }

  /** Under {@code defType=sense} nothing is syntax, not even Solr's macros. */
  private static @Nullable String asTyped(@Nullable String text, SolrQueryRequest request) {
    String typed = request.getOriginalParams().get(CommonParams.Q);
    if (typed == null
        || !typed.contains("${")
        || !Objects.equals(text, request.getParams().get(CommonParams.Q))) {
      return text;
    }
    Requests.set(request, CommonParams.Q, typed);
    return typed;
  }

  private static final class Parser extends SenseParser {
    private static final List<String> OPTIONS =
        Stream.concat(Options.OF_SEARCH.stream(), Boosts.NAMES.stream()).toList();

    /** What edismax reads and this parser has no use for. */
    private static final List<String> OF_KEYWORD_SEARCH =
        List.of("qf", "pf", "pf2", "pf3", "ps", "qs", "mm", "tie", "q.alt");

    private final SenseMetrics metrics;
    private @Nullable Ranking ranking;

    Parser(
        @Nullable String text,
        @Nullable SolrParams local,
        SolrParams params,
        SolrQueryRequest request,
        SenseMetrics metrics) {
      super(text, local, params, request);
      this.metrics = metrics;
    }

    @Override
    public Query parse() throws SyntaxError {
      Requests.refuseUpdate(req);
      options().refuseUnknown("{!sense}", OPTIONS);
      boolean isMainQuery = isWholeOf(CommonParams.Q);
      if (isMainQuery) {
        refuseKeywordOptions();
      }
      MainSearch main = MainSearch.exists(req) ? null : MainSearch.reserve(req);
      Ranking parsed = Ranking.parse(this, qstr, null, metrics);
      ranking = parsed;
      if (main != null) {
        main.set(parsed, req);
      }
      SolrParams boosts = isMainQuery ? SolrParams.wrapDefaults(localParams, params) : localParams;
      Query search = new SenseQuery(parsed);
      return boosts == null ? search : new Boosts(this, boosts).applyTo(search);
    }

    /** Only the client's: a handler's defaults may be meant for its usual parser. */
    private void refuseKeywordOptions() {
      if (params.getBool(ShardParams.IS_SHARD, false)) {
        return;
      }
      for (String name : OF_KEYWORD_SEARCH) {
        if (req.getOriginalParams().get(name) != null
            && !options().isMentioned("dismax")
            && !options().isMentioned("$" + name)) {
          throw Refusal.of(
              name
                  + " is for edismax, and a search by sense would ignore it: name the fields in"
                  + " sense.f, or rerank an edismax query with rq={!sense_rerank}");
        }
      }
    }

    @Override
    public Query getHighlightQuery() throws SyntaxError {
      getQuery();
      return new AlignedWords(Objects.requireNonNull(ranking));
    }

    @Override
    public String[] getDefaultHighlightFields() {
      return ranking == null
          ? new String[0]
          : AlignedWords.fields(ranking.queries(), req.getSchema());
    }

    @Override
    public void addDebugInfo(NamedList<Object> debug) {
      debug.add("QParser", SenseQParserPlugin.class.getSimpleName());
    }
  }
}
