package io.senserank.solr;

import io.senserank.search.index.FieldQuery;
import io.senserank.solr.explain.AlignedWords;
import io.senserank.solr.query.Ranking;
import io.senserank.solr.query.SenseQuery;
import io.senserank.solr.request.PreFilters;
import io.senserank.solr.request.Requests;
import io.senserank.solr.version.SenseMetrics;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.solr.common.params.CommonParams;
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

  private static final class Parser extends QParser {
    private final SenseMetrics metrics;
    private List<FieldQuery> fields = List.of();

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
      if (PreFilters.interrupts(req)) {
        return new MatchNoDocsQuery();
      }
      // A join from another core parses with a request of its own, which has no path.
      boolean nested = recurseCount > 0 || req.getPath() == null;
      Ranking ranking = Ranking.parse(this, nested, null, metrics);
      fields = ranking.search().fields();
      SenseTransformerFactory.offer(req, fields);
      return new SenseQuery(ranking);
    }

    @Override
    public Query getHighlightQuery() throws SyntaxError {
      getQuery();
      return new AlignedWords(fields, false);
    }

    @Override
    public String[] getDefaultHighlightFields() {
      return fields.stream().map(FieldQuery::field).toArray(String[]::new);
    }

    @Override
    public void addDebugInfo(NamedList<Object> debug) {
      debug.add("QParser", SenseQParserPlugin.class.getSimpleName());
    }
  }
}
