package io.senserank.solr.query;

import io.senserank.search.index.Limits;
import io.senserank.search.rank.DocumentScorer;
import io.senserank.solr.request.Refusal;
import io.senserank.solr.request.Requests;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.lucene.queries.function.FunctionQuery;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.Sort;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.search.CollapsingQParserPlugin;
import org.apache.solr.search.DocIterator;
import org.apache.solr.search.FunctionRangeQParserPlugin;
import org.apache.solr.search.FunctionRangeQuery;
import org.apache.solr.search.QueryParsing;
import org.apache.solr.search.QueryUtils;
import org.apache.solr.search.SyntaxError;
import org.apache.solr.search.WrappedQuery;
import org.apache.solr.search.function.ValueSourceRangeFilter;
import org.jspecify.annotations.Nullable;

/**
 * Keeps {@code sense()} within the work budget. Solr asks a function about one document at a time.
 * Where the request shows which documents will follow, their work is added up beforehand, so that a
 * refusal comes at once.
 */
final class FunctionBudget implements Runnable {
  /** Below this work, adding up the rest is not worth a pass over the documents. */
  private static final long SLIGHT_WORK = Limits.WORK / 200;

  private record Checked(SenseFunction function) {}

  private final SenseFunction function;
  private final DocumentScorer scorer;
  private final Runnable solrsLimits = Requests.checkpoint();
  private boolean lookedAhead;

  FunctionBudget(SenseFunction function, DocumentScorer scorer) {
    this.function = function;
    this.scorer = scorer;
  }

  /** Throws if the request has passed a limit, or is sure to. */
  @Override
  public void run() {
    solrsLimits.run();
    if (scorer.workDone() > Limits.WORK) {
      throw refusal("passes");
    }
  }

  /** Call it before each document. */
  void lookAhead() throws IOException {
    if (!lookedAhead && scorer.workDone() > SLIGHT_WORK) {
      lookedAhead = true;
      if (Requests.once(new Checked(function), this::workOfAll) > Limits.WORK) {
        throw refusal("would pass");
      }
    }
  }

  private SolrException refusal(String passes) {
    return Refusal.of(
        "sense(%s) %s the work budget of %d: shorten the text, match fewer documents, or use rq={!sense_rerank}"
            .formatted(String.join(",", function.queries().names()), passes, Limits.WORK));
  }

  /** The work of the documents that are sure to be scored, as far as the budget. */
  private long workOfAll() throws IOException {
    ResponseBuilder search = Requests.search();
    List<Query> domain = search == null ? null : domain(search);
    long work = 0;
    if (search != null && domain != null) {
      DocIterator docs = search.req.getSearcher().getDocSet(domain).iterator();
      while (docs.hasNext() && work <= Limits.WORK) {
        solrsLimits.run();
        work += scorer.work(docs.nextDoc());
      }
    }
    return work;
  }

  /** The queries whose common matches are all scored; null if the request does not show that. */
  private @Nullable List<Query> domain(ResponseBuilder search) {
    Query main = search.getQuery();
    if (main == null || search.getSortSpec() == null) {
      return null;
    }
    Set<Query> ranges = ranges(search.req.getParams());
    List<Query> others = new ArrayList<>();
    boolean scoresAll = false;
    for (Query filter : Objects.requireNonNullElse(search.getFilters(), List.<Query>of())) {
      if (!ranges.contains(filter)) {
        others.add(filter);
      } else if (((FunctionRangeQuery) filter).getCache()
          && search.req.getSearcher().getFilterCache() != null) {
        // Solr works out a cached filter for the whole index.
        return List.of(new MatchAllDocsQuery());
      } else {
        scoresAll = true;
      }
    }
    Sort sort = search.getSortSpec().getSort();
    if (ranges.contains(main) || (sort == null && main.equals(new FunctionQuery(function)))) {
      scoresAll = true;
    } else {
      WrappedQuery uncached = new WrappedQuery(QueryUtils.makeQueryable(main));
      uncached.setCache(false);
      others.add(uncached);
    }
    scoresAll |= sort != null && function.description().equals(sort.getSort()[0].getField());
    boolean independent = others.stream().noneMatch(this::mayNeedScores);
    others.add(new MatchAllDocsQuery());
    return scoresAll && independent ? others : null;
  }

  /** Whether matching may need scores or this very function. A range does not show its function. */
  private boolean mayNeedScores(Query query) {
    return query instanceof CollapsingQParserPlugin.CollapsingPostFilter
        || query.toString().contains(function.description())
        || query.toString().contains(FunctionRangeQuery.class.getSimpleName());
  }

  /** What each {@code {!frange}} of the request would be if it were a range of this function. */
  private Set<Query> ranges(SolrParams params) {
    Set<Query> ranges = new HashSet<>();
    for (String name : List.of(CommonParams.Q, CommonParams.FQ)) {
      for (String text : Requests.values(params, name)) {
        ModifiableSolrParams local = new ModifiableSolrParams();
        try {
          QueryParsing.parseLocalParams(text, 0, local, params);
        } catch (SyntaxError typedText) {
          continue;
        }
        if (FunctionRangeQParserPlugin.NAME.equals(local.get(QueryParsing.TYPE))) {
          ranges.add(
              new FunctionRangeQuery(
                  new ValueSourceRangeFilter(
                      function,
                      local.get("l"),
                      local.get("u"),
                      local.getBool("incl", true),
                      local.getBool("incu", true))));
        }
      }
    }
    return ranges;
  }
}
