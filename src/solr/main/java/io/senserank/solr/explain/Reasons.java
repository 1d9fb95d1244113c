package io.senserank.solr.explain;

import io.senserank.search.rank.DocumentScorer;
import io.senserank.search.rank.DocumentScorer.FieldExplanation;
import io.senserank.similarity.Explanation;
import io.senserank.similarity.Explanation.Span;
import io.senserank.solr.field.FieldQueries;
import io.senserank.solr.request.Requests;
import io.senserank.text.token.StoredText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.solr.search.SolrIndexSearcher;
import org.jspecify.annotations.Nullable;

/** The evidence for a document's score, as {@code [sense]} returns it. Not thread-safe. */
public final class Reasons {
  private final SolrIndexSearcher searcher;
  private final FieldQueries queries;
  private final DocumentScorer scorer;

  public Reasons(SolrIndexSearcher searcher, FieldQueries queries) throws IOException {
    this.searcher = searcher;
    this.queries = queries;
    scorer = Requests.scorer(searcher.getIndexReader(), queries.fields());
  }

  public Map<String, Object> of(int doc) throws IOException {
    List<FieldExplanation> fields;
    try {
      fields = scorer.explain(doc);
    } catch (IllegalArgumentException e) {
      return Map.of("error", String.valueOf(e.getMessage()));
    }
    if (fields.size() == 1) {
      return of(doc, fields.get(0));
    }
    Map<String, Object> contributions = new LinkedHashMap<>();
    List<Object> each = new ArrayList<>();
    for (FieldExplanation field : fields) {
      contributions.put(field.field(), (double) field.share() * field.explanation().score());
      each.add(of(doc, field));
    }
    return map("score", scorer.score(doc), "contributions", contributions, "fields", each);
  }

  private Map<String, Object> of(int doc, FieldExplanation field) throws IOException {
    Explanation why = field.explanation();
    ShownWords shown = ShownWords.in(field.field(), searcher.getSchema(), queries);
    return map(
        "score", why.score(),
        "field", field.field(),
        "value", position(doc, field),
        "queryPassage", of(why.queryPassage(), shown.ofQuery()),
        "passage", of(why.passage(), shown.ofDocument()),
        "links", why.links().stream().map(link -> of(link, shown)).toList(),
        "conflicts", why.conflicts().stream().map(conflict -> of(conflict, shown)).toList(),
        "unmatchedInQuery", of(why.unmatchedInQuery(), shown.ofQuery()),
        "unmatchedInText", of(why.unmatchedInText(), shown.ofDocument()),
        "contributions", why.contributions(),
        "features", why.features().isEmpty() ? null : why.features());
  }

  /** Which of a many-valued field's stored values scored best; doc values keep no order. */
  private @Nullable Integer position(int doc, FieldExplanation field) throws IOException {
    if (searcher.getSchema().getField(field.field()).multiValued()) {
      String[] values =
          searcher.getDocFetcher().doc(doc, Set.of(field.field())).getValues(field.field());
      for (int i = 0; i < values.length; i++) {
        if (StoredText.of(values[i]).equals(field.value())) {
          return i;
        }
      }
    }
    return null;
  }

  private static Map<String, Object> of(Explanation.Link link, ShownWords shown) {
    return map(
        "query", of(link.query(), shown.ofQuery()),
        "text", of(link.text(), shown.ofDocument()),
        "score", link.score(),
        "reason", link.reason());
  }

  private static Map<String, Object> of(Explanation.Conflict conflict, ShownWords shown) {
    return map(
        "kind", conflict.kind(),
        "query", of(conflict.query(), shown.ofQuery()),
        "text", of(conflict.text(), shown.ofDocument()));
  }

  private static List<?> of(List<Span> spans, boolean withWords) {
    return spans.stream().map(span -> of(span, withWords)).toList();
  }

  private static @Nullable Map<String, Object> of(@Nullable Span span, boolean withWords) {
    return span == null
        ? null
        : map("text", withWords ? span.text() : null, "start", span.start(), "end", span.end());
  }

  /** Names and values in turn; a name whose value is null is left out. */
  private static Map<String, Object> map(@Nullable Object... entries) {
    Map<String, Object> map = new LinkedHashMap<>();
    for (int i = 0; i < entries.length; i += 2) {
      if (entries[i + 1] != null) {
        map.put(String.valueOf(entries[i]), entries[i + 1]);
      }
    }
    return map;
  }
}
