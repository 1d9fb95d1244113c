package io.senserank.solr.request;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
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
  private static final int MOST_NESTING = 8;
  private static final Object NESTING = new Object();

  private PreFilters() {}

  /** {@code withSearches} keeps the filters that hold a search by sense. */
  public static List<Query> of(SenseParser parser, boolean withSearches) throws SyntaxError {
    Options options = parser.options();
    SolrQueryRequest request = parser.getReq();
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
    for (RequestFilters.Filter filter : RequestFilters.of(request).all()) {
      Set<String> tags = tagsOf(filter.text(), request);
      if ((included.isEmpty() || !Collections.disjoint(tags, included))
          && Collections.disjoint(tags, excluded)) {
        if (!filter.holdsSearch()) {
          filters.addAll(filter.queries());
        } else if (withSearches) {
          // This time its search gets the other filters, as it will when Solr parses it.
          filters.addAll(parse(List.of(filter.text()), request));
        }
      }
    }
    if (!filters.isEmpty() && included.isEmpty() && parser.isInsideJoin()) {
      throw Refusal.of(
          "inside a join, fq describes other documents than {!sense} does: give it a filter for its"
              + " own, such as preFilter='{!child of=$parents filters=$fq}', or preFilter=''");
    }
    return filters;
  }

  /**
   * The text of {@code preFilter}, and of all that it refers to. Some queries, such as those of
   * {@code {!frange}}, do not show what they match.
   */
  public static List<String> statedText(Options options) {
    Set<String> texts = new LinkedHashSet<>();
    Deque<String> waiting = new ArrayDeque<>(options.all(Options.PRE_FILTER));
    while (!waiting.isEmpty()) {
      String text = waiting.remove();
      if (texts.add(text)) {
        waiting.addAll(Requests.referredTo(text, options.request().getParams()));
      }
    }
    return List.copyOf(texts);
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

  private static Set<String> tagsOf(String filter, SolrQueryRequest request) throws SyntaxError {
    ModifiableSolrParams local = new ModifiableSolrParams();
    QueryParsing.parseLocalParams(filter, 0, local, request.getParams());
    return tags(Requests.values(local, CommonParams.TAG));
  }

  private static Set<String> tags(List<String> lists) {
    Set<String> tags = new HashSet<>();
    lists.forEach(list -> tags.addAll(List.of(list.split(",", -1))));
    return tags;
  }
}
