package io.senserank.solr.explain;

import io.senserank.search.rank.DocumentScorer.FieldExplanation;
import io.senserank.similarity.Explanation;
import io.senserank.similarity.Explanation.Span;
import io.senserank.solr.field.FieldQueries;
import io.senserank.text.token.StoredText;
import io.senserank.text.token.Token;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.apache.solr.common.SolrException;
import org.apache.solr.search.SolrIndexSearcher;
import org.jspecify.annotations.Nullable;

/** The evidence for a document's score, as {@code [sense]} returns it. */
public final class Reasons {
  private final SolrIndexSearcher searcher;
  private final FieldQueries queries;
  private final Evidence evidence;

  /** Explains the searcher's documents. */
  public Reasons(SolrIndexSearcher searcher, FieldQueries queries, Evidence evidence) {
    this.searcher = searcher;
    this.queries = queries;
    this.evidence = evidence;
  }

  /** The reasons, or an {@code error}: Solr can no longer refuse while it writes the hits. */
  public Map<String, Object> of(int doc) throws IOException {
    List<FieldExplanation> fields;
    try {
      fields = evidence.explain(doc);
    } catch (IllegalArgumentException | SolrException e) {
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
    return map("score", evidence.score(doc), "contributions", contributions, "fields", each);
  }

  private Map<String, Object> of(int doc, FieldExplanation field) throws IOException {
    Explanation why = field.explanation();
    ShownWords shown = ShownWords.in(field.field(), searcher.getSchema(), queries);
    boolean hasBody = field.field().equals(queries.names().get(0));
    return map(
        "score", why.score(),
        "field", field.field(),
        "bodyField", hasBody ? queries.bodyField() : null,
        "value", position(doc, field),
        "queryPassage", span(why.queryPassage(), shown::inQuery),
        "passage", span(why.passage(), shown::inDocument),
        "links", why.links().stream().map(link -> link(link, shown)).toList(),
        "conflicts", why.conflicts().stream().map(conflict -> conflict(conflict, shown)).toList(),
        "unmatchedInQuery", spans(why.unmatchedInQuery(), shown::inQuery),
        "unmatchedInText", spans(why.unmatchedInText(), shown::inDocument),
        "queryParts", parts(why.queryParts()),
        "parts", parts(why.parts()),
        "contributions", why.contributions(),
        "features", why.features().isEmpty() ? null : why.features());
  }

  /** Which of a many-valued field's stored values scored best; doc values keep no order. */
  private @Nullable Integer position(int doc, FieldExplanation field) throws IOException {
    if (!searcher.getSchema().getField(field.field()).multiValued() || field.value().length == 0) {
      return null;
    }
    String[] values =
        searcher.getDocFetcher().doc(doc, Set.of(field.field())).getValues(field.field());
    for (int i = 0; i < values.length; i++) {
      if (StoredText.of(values[i]).equals(field.value())) {
        return i;
      }
    }
    // An earlier release stored it in another form: take the shortest value that has its words.
    List<Token> tokens = StoredText.tokens(field.value());
    ToLongFunction<Integer> missing =
        i -> tokens.stream().filter(t -> !values[i].startsWith(t.text(), t.start())).count();
    return IntStream.range(0, values.length)
        .boxed()
        .min(Comparator.comparingLong(missing).thenComparingInt(i -> values[i].length()))
        .orElse(null);
  }

  private static Map<String, Object> link(Explanation.Link link, ShownWords shown) {
    return map(
        "query", span(link.query(), shown::inQuery),
        "text", span(link.text(), shown::inDocument),
        "score", link.score(),
        "reason", link.reason());
  }

  private static Map<String, Object> conflict(Explanation.Conflict conflict, ShownWords shown) {
    return map(
        "kind", conflict.kind(),
        "query", span(conflict.query(), shown::inQuery),
        "text", span(conflict.text(), shown::inDocument));
  }

  private static @Nullable List<?> parts(List<Explanation.Part> parts) {
    return parts.isEmpty() ? null : parts.stream().map(Reasons::part).toList();
  }

  private static Map<String, Object> part(Explanation.Part part) {
    return map(
        "kind", part.kind(),
        "start", part.start(),
        "end", part.end(),
        "inBody", part.inBody() ? Boolean.TRUE : null,
        "weight", part.weight());
  }

  private static List<?> spans(List<Span> spans, Function<Span, @Nullable String> words) {
    return spans.stream().map(span -> span(span, words)).toList();
  }

  private static @Nullable Map<String, Object> span(
      @Nullable Span span, Function<Span, @Nullable String> words) {
    if (span == null) {
      return null;
    }
    return map(
        "text", words.apply(span),
        "start", span.start(),
        "end", span.end(),
        "inBody", span.inBody() ? Boolean.TRUE : null);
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
