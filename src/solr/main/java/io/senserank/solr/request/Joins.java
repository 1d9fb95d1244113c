package io.senserank.solr.request;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.JoinQParserPlugin;
import org.apache.solr.search.QParserPlugin;
import org.apache.solr.search.QueryParsing;
import org.apache.solr.search.SyntaxError;
import org.apache.solr.search.join.BlockJoinParentQParserPlugin;
import org.apache.solr.search.join.FiltersQParserPlugin;
import org.apache.solr.search.join.GraphQParserPlugin;
import org.apache.solr.search.join.ScoreJoinQParserPlugin;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether a search is part of a join. Solr tells a parser nothing of the parsers around
 * it, so this reads the request's local parameters and follows their references.
 */
final class Joins {
  private record Visit(String text, boolean inJoin) {}

  private final SolrQueryRequest request;
  private final String search;
  private final Set<Visit> seen = new HashSet<>();
  private final Deque<Visit> waiting = new ArrayDeque<>();

  private Joins(SolrQueryRequest request, String search) {
    this.request = request;
    this.search = search;
  }

  /** Whether a join of the request holds this query, given with its local parameters. */
  static boolean hold(String search, SolrQueryRequest request) {
    Joins joins = new Joins(request, search);
    request.getParams().forEach(param -> joins.add(Arrays.asList(param.getValue()), false));
    while (!joins.waiting.isEmpty()) {
      if (joins.findsSearch(joins.waiting.remove())) {
        return true;
      }
    }
    return false;
  }

  private void add(List<String> texts, boolean inJoin) {
    for (String text : texts) {
      if (text != null && (inJoin || text.contains(QueryParsing.LOCALPARAM_START))) {
        Visit visit = new Visit(text, inJoin);
        if (seen.add(visit)) {
          waiting.add(visit);
        }
      }
    }
  }

  private boolean findsSearch(Visit visit) {
    String text = visit.text();
    if (visit.inJoin()) {
      if (text.contains(search)) {
        return true;
      }
      add(Requests.referredTo(text, request.getParams()), true);
    }
    int at = text.indexOf(QueryParsing.LOCALPARAM_START);
    while (at >= 0) {
      ModifiableSolrParams local = new ModifiableSolrParams();
      int end;
      try {
        end = QueryParsing.parseLocalParams(text, at, local, request.getParams());
      } catch (SyntaxError notAQuery) {
        return false;
      }
      boolean join = isJoin(local.get(QueryParsing.TYPE));
      for (String name : local.getParameterNames()) {
        add(Requests.values(local, name), join || visit.inJoin());
      }
      if (join && !visit.inJoin() && local.get(QueryParsing.V) == null) {
        add(List.of(at == 0 ? text.substring(end) : clauseAt(text, end)), true);
        if (at == 0) {
          return false;
        }
      }
      at = text.indexOf(QueryParsing.LOCALPARAM_START, end);
    }
    return false;
  }

  /** Amid other clauses, a parser's text ends at the next space. */
  private static String clauseAt(String text, int start) {
    int space = text.indexOf(' ', start);
    return text.substring(start, space < 0 ? text.length() : space);
  }

  private boolean isJoin(@Nullable String type) {
    QParserPlugin parser = type == null ? null : request.getCore().getQueryPlugin(type);
    return parser instanceof BlockJoinParentQParserPlugin
        || parser instanceof JoinQParserPlugin
        || parser instanceof ScoreJoinQParserPlugin
        || parser instanceof GraphQParserPlugin
        || parser instanceof FiltersQParserPlugin;
  }
}
