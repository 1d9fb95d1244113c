package io.senserank.solr.request;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.lucene.search.Query;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.CollapsingQParserPlugin;
import org.apache.solr.search.QParser;
import org.apache.solr.search.QueryParsing;
import org.apache.solr.search.SyntaxError;

/** Chooses the filters that apply before the candidates are cut off at {@code depth}. */
public final class PreFilters {
  /** In the request's context while a search reads the filters; true once one holds a search. */
  private static final Object READING = new Object();

  private static final int MOST_NESTING = 8;
  private static final Object NESTING = new Object();

  /** The {@code parse} methods of Solr's parent, child, join and graph parsers. */
  private static final Pattern JOIN =
      Pattern.compile("org\\.apache\\.solr\\.search\\.(Join|join\\.).*\\.parse");

  private PreFilters() {}

  /**
   * Whether a search is being parsed only because another reads the request's filters. It must then
   * parse no further, or it would read itself; the filter that holds it applies after the cut.
   */
  public static boolean interrupts(SolrQueryRequest request) {
    return request.getContext().replace(READING, true) != null;
  }

  /** {@code withSearches} keeps filters that are themselves searches by sense. */
  public static List<Query> of(Options options, boolean withSearches, boolean nested)
      throws SyntaxError {
    SolrQueryRequest request = options.request();
    List<String> stated = options.all(Options.PRE_FILTER);
    Set<String> included = tags(options.all(Options.INCLUDE_TAGS));
    Set<String> excluded = tags(options.all(Options.EXCLUDE_TAGS));
    if (!stated.isEmpty()) {
      if (!included.isEmpty() || !excluded.isEmpty()) {
        throw Refusal.of("preFilter cannot be combined with includeTags or excludeTags");
      }
      return parse(stated, request);
    }
    List<Query> filters = new ArrayList<>();
    String[] all = request.getParams().getParams(CommonParams.FQ);
    for (String text : all == null ? new String[0] : all) {
      Set<String> tags = tagsOf(text, request);
      if ((included.isEmpty() || !Collections.disjoint(tags, included))
          && Collections.disjoint(tags, excluded)) {
        filters.addAll(withSearches ? parse(List.of(text), request) : unlessSearch(text, request));
      }
    }
    if (nested && !filters.isEmpty() && included.isEmpty() && insideJoin()) {
      throw Refusal.of(
          "inside a join, fq describes other documents than {!sense} does: give it a filter for its"
              + " own, such as preFilter='{!child of=$parents filters=$fq}', or preFilter=''");
    }
    return filters;
  }

  /** The filters, less those that are empty, and less collapsing, which needs the final scores. */
  public static List<Query> parse(List<String> texts, SolrQueryRequest request) throws SyntaxError {
    int nesting = (Integer) request.getContext().getOrDefault(NESTING, 0);
    if (nesting > MOST_NESTING) {
      throw Refusal.of("the filter " + texts + " refers to the search that it filters");
    }
    request.getContext().put(NESTING, nesting + 1);
    try {
      List<Query> filters = new ArrayList<>();
      for (String text : texts) {
        if (!text.isBlank()) {
          QParser parser = QParser.getParser(text, request);
          parser.setIsFilter(true);
          Query filter = parser.getQuery();
          if (filter != null && !(filter instanceof CollapsingQParserPlugin.CollapsingPostFilter)) {
            filters.add(filter);
          }
        }
      }
      return filters;
    } finally {
      request.getContext().put(NESTING, nesting);
    }
  }

  private static List<Query> unlessSearch(String text, SolrQueryRequest request)
      throws SyntaxError {
    request.getContext().put(READING, false);
    try {
      List<Query> filter = parse(List.of(text), request);
      return Boolean.TRUE.equals(request.getContext().get(READING)) ? List.of() : filter;
    } finally {
      request.getContext().remove(READING);
    }
  }

  private static Set<String> tagsOf(String filter, SolrQueryRequest request) throws SyntaxError {
    ModifiableSolrParams local = new ModifiableSolrParams();
    QueryParsing.parseLocalParams(filter, 0, local, request.getParams());
    String tags = local.get(CommonParams.TAG);
    return tags == null ? Set.of() : tags(List.of(tags));
  }

  private static Set<String> tags(List<String> lists) {
    Set<String> tags = new HashSet<>();
    lists.forEach(list -> tags.addAll(List.of(list.split(",", -1))));
    return tags;
  }

  /**
   * Only the stack shows a join: Solr tells a parser nothing of those around it, and joins and
   * functions hide their clauses from a {@code QueryVisitor}. A test covers each kind of join.
   */
  private static boolean insideJoin() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .takeWhile(
                        frame -> !frame.getClassName().startsWith("org.apache.solr.handler."))
                    .anyMatch(
                        frame ->
                            JOIN.matcher(frame.getClassName() + "." + frame.getMethodName())
                                .matches()));
  }
}
