package io.senserank.similarity.measure;

import io.senserank.similarity.Explanation;
import io.senserank.similarity.Explanation.Conflict;
import io.senserank.similarity.Explanation.Link;
import io.senserank.similarity.Explanation.Span;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Says of the words in an explanation of two passages whether they are in a title or a body. */
public final class Explanations {
  private Explanations() {}

  /** The same explanation, for passages that lie in these fields. */
  public static Explanation placed(Explanation why, boolean queryInBody, boolean textInBody) {
    if (!queryInBody && !textInBody) {
      return why;
    }
    UnaryOperator<Span> query =
        span -> new Span(span.text(), span.start(), span.end(), queryInBody);
    UnaryOperator<Span> text = span -> new Span(span.text(), span.start(), span.end(), textInBody);
    return new Explanation(
        why.score(),
        query.apply(why.queryPassage()),
        text.apply(why.passage()),
        why.links().stream()
            .map(
                link ->
                    new Link(
                        query.apply(link.query()),
                        text.apply(link.text()),
                        link.score(),
                        link.reason()))
            .toList(),
        why.conflicts().stream()
            .map(c -> new Conflict(c.kind(), ifAny(c.query(), query), ifAny(c.text(), text)))
            .toList(),
        why.unmatchedInQuery().stream().map(query).toList(),
        why.unmatchedInText().stream().map(text).toList(),
        why.contributions(),
        why.features());
  }

  private static @Nullable Span ifAny(@Nullable Span span, UnaryOperator<Span> place) {
    return span == null ? null : place.apply(span);
  }
}
