package io.senserank.solr.request;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.search.Query;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.SyntaxError;
import org.jspecify.annotations.Nullable;

/**
 * A request's {@code fq}, parsed once for all its searches by sense.
 *
 * <p>Solr parses them only after {@code q}, but a search needs them at once, as part of its cache
 * key. A filter may itself hold a search. That one gets no filters here, and its filter is marked.
 */
public final class RequestFilters {
  /**
   * One {@code fq}.
   *
   * @param queries none if it is blank or only collapses
   */
  record Filter(String text, List<Query> queries, boolean holdsSearch) {}

  private final SolrQueryRequest request;
  private @Nullable List<Filter> filters;
  private boolean parsing;
  private int searches;

  private RequestFilters(SolrQueryRequest request) {
    this.request = request;
  }

  /** The request's own. */
  public static RequestFilters of(SolrQueryRequest request) {
    return (RequestFilters)
        request
            .getContext()
            .computeIfAbsent(RequestFilters.class, key -> new RequestFilters(request));
  }

  /** Each search by sense calls this when it is parsed. */
  public void countSearch() {
    searches++;
  }

  List<Filter> all() throws SyntaxError {
    if (filters == null && !parsing) {
      parsing = true;
      try {
        filters = parse();
      } finally {
        parsing = false;
      }
    }
    return Objects.requireNonNullElse(filters, List.of());
  }

  /** Whether a document can be tested against them without running a search by sense. */
  public boolean holdNoSearch() throws SyntaxError {
    return !parsing && all().stream().noneMatch(Filter::holdsSearch);
  }

  /** Their queries. */
  public List<Query> queries() throws SyntaxError {
    return all().stream().flatMap(filter -> filter.queries().stream()).toList();
  }

  private List<Filter> parse() throws SyntaxError {
    List<Filter> parsed = new ArrayList<>();
    for (String text : Requests.values(request.getParams(), CommonParams.FQ)) {
      int before = searches;
      List<Query> queries = PreFilters.parse(List.of(text), request);
      parsed.add(new Filter(text, queries, searches > before));
    }
    return parsed;
  }
}
