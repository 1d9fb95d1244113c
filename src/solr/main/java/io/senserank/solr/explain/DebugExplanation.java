package io.senserank.solr.explain;

import io.senserank.search.rank.DocumentScorer.FieldExplanation;
import io.senserank.similarity.Explanation.Part;
import io.senserank.similarity.Explanation.Span;
import io.senserank.solr.field.FieldQueries;
import io.senserank.solr.request.HandlerFilters;
import io.senserank.solr.request.PreFilters;
import io.senserank.solr.request.Requests;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.Query;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.search.SyntaxError;
import org.jspecify.annotations.Nullable;

/** The evidence for a score, as {@code debug=results} and {@code [explain]} show it. */
public final class DebugExplanation {
  private final SolrIndexSearcher searcher;
  private final FieldQueries queries;
  private final Evidence evidence;

  /** Explains the searcher's documents. */
  public DebugExplanation(SolrIndexSearcher searcher, FieldQueries queries, Evidence evidence) {
    this.evidence = evidence;
    this.searcher = searcher;
    this.queries = queries;
  }

  /** Whether the handler's filters hide a document that {@code explainOther} names. */
  public boolean mustIgnore(int doc) throws IOException {
    return otherFails(doc, HandlerFilters::of);
  }

  /** Why the document has this score. */
  public Explanation of(int doc, float score) throws IOException {
    boolean filteredOut =
        otherFails(doc, request -> Requests.values(request.getParams(), CommonParams.FQ));
    List<FieldExplanation> fields = evidence.explain(doc);
    List<Explanation> parts = new ArrayList<>();
    for (FieldExplanation field : fields) {
      ShownWords shown = ShownWords.in(field.field(), searcher.getSchema(), queries);
      Explanation why = of(field, filteredOut ? shown.withoutDocument() : shown);
      if (fields.size() == 1) {
        return why;
      }
      parts.add(
          Explanation.match(
              field.share() * field.explanation().score(),
              "product of:",
              Explanation.match(field.share(), "share of the weights"),
              why));
    }
    return Explanation.match(score, "weighted mean of the fields, sum of:", parts);
  }

  /** Solr's {@code explainOther} names documents without applying any filter. */
  private boolean otherFails(int doc, Function<SolrQueryRequest, List<String>> filters)
      throws IOException {
    ResponseBuilder search = Requests.search();
    if (search == null || search.req.getParams().get(CommonParams.EXPLAIN_OTHER) == null) {
      return false;
    }
    try {
      List<Query> parsed = PreFilters.parse(filters.apply(search.req), search.req);
      return !parsed.isEmpty() && !searcher.getDocSet(parsed).exists(doc);
    } catch (SyntaxError e) {
      throw new SolrException(SolrException.ErrorCode.BAD_REQUEST, e);
    }
  }

  private static Explanation of(FieldExplanation field, ShownWords shown) {
    var why = field.explanation();
    List<Explanation> words = new ArrayList<>();
    for (var link : why.links()) {
      words.add(
          Explanation.match(link.score(), pair(link.query(), link.text(), link.reason(), shown)));
    }
    for (var conflict : why.conflicts()) {
      words.add(
          Explanation.match(
              0f, "conflict: " + pair(conflict.query(), conflict.text(), conflict.kind(), shown)));
    }
    List<Explanation> parts = new ArrayList<>();
    why.contributions()
        .forEach((name, part) -> parts.add(Explanation.match(part.floatValue(), name)));
    parts.add(Explanation.match(0f, "from these words:", words));
    addParts(parts, "the query", why.queryParts());
    addParts(parts, "the document", why.parts());
    return Explanation.match(why.score(), "sense of " + field.field() + ", sum of:", parts);
  }

  private static void addParts(List<Explanation> to, String whose, List<Part> parts) {
    List<Explanation> each = new ArrayList<>();
    for (Part part : parts) {
      each.add(
          Explanation.match(
              part.weight(), part.kind() + " " + place(part.inBody(), part.start(), part.end())));
    }
    if (!each.isEmpty()) {
      to.add(Explanation.match(0f, "with these weights for the parts of " + whose + ":", each));
    }
  }

  private static String pair(
      @Nullable Span query, @Nullable Span text, String reason, ShownWords shown) {
    return "%s ~ %s (%s)"
        .formatted(quote(query, shown::inQuery), quote(text, shown::inDocument), reason);
  }

  private static String quote(@Nullable Span span, Function<Span, @Nullable String> words) {
    return span == null
        ? "-"
        : Objects.requireNonNullElse(
            words.apply(span), place(span.inBody(), span.start(), span.end()));
  }

  private static String place(boolean inBody, int start, int end) {
    return (inBody ? "body[" : "[") + start + "," + end + ")";
  }
}
