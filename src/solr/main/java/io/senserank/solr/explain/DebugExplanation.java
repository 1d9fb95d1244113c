package io.senserank.solr.explain;

import io.senserank.search.rank.DocumentScorer.FieldExplanation;
import io.senserank.similarity.Explanation.Span;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.search.Explanation;
import org.jspecify.annotations.Nullable;

/** The evidence for a score, as {@code debug=results} and {@code [explain]} show it. */
public final class DebugExplanation {
  private DebugExplanation() {}

  public static Explanation of(float score, List<FieldExplanation> fields) {
    if (fields.size() == 1) {
      return of(fields.get(0));
    }
    List<Explanation> parts = new ArrayList<>();
    for (FieldExplanation field : fields) {
      parts.add(
          Explanation.match(
              field.share() * field.explanation().score(),
              "product of:",
              Explanation.match(field.share(), "share of the weights"),
              of(field)));
    }
    return Explanation.match(score, "weighted mean of the fields, sum of:", parts);
  }

  private static Explanation of(FieldExplanation field) {
    var why = field.explanation();
    List<Explanation> words = new ArrayList<>();
    for (var link : why.links()) {
      words.add(Explanation.match(link.score(), pair(link.query(), link.text(), link.reason())));
    }
    for (var conflict : why.conflicts()) {
      words.add(
          Explanation.match(
              0f, "conflict: " + pair(conflict.query(), conflict.text(), conflict.kind())));
    }
    List<Explanation> parts = new ArrayList<>();
    why.contributions()
        .forEach((name, part) -> parts.add(Explanation.match(part.floatValue(), name)));
    parts.add(Explanation.match(0f, "from these words:", words));
    return Explanation.match(why.score(), "sense of " + field.field() + ", sum of:", parts);
  }

  private static String pair(@Nullable Span query, @Nullable Span text, String reason) {
    return "%s ~ %s (%s)"
        .formatted(query == null ? "-" : query.text(), text == null ? "-" : text.text(), reason);
  }
}
