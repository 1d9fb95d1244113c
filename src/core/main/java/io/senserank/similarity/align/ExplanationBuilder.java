package io.senserank.similarity.align;

import io.senserank.similarity.Explanation;
import io.senserank.similarity.Explanation.Conflict;
import io.senserank.similarity.Explanation.Link;
import io.senserank.similarity.Explanation.Span;
import io.senserank.text.token.Token;
import io.senserank.text.word.Passage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns spans of tokens into the words and offsets of an {@link Explanation}. */
public final class ExplanationBuilder {
  private final Passage query;
  private final Passage text;
  private final List<Token> queryTokens;
  private final List<Token> textTokens;
  private final List<Link> links = new ArrayList<>();
  private final List<Conflict> conflicts = new ArrayList<>();
  private long namedInQuery;
  private long namedInText;

  /** Starts with no links. */
  public ExplanationBuilder(Passage query, Passage text) {
    this.query = query;
    this.text = text;
    queryTokens = query.tokens();
    textTokens = text.tokens();
  }

  /** Adds the links and conflicts of an alignment. Matches of stop words would only be noise. */
  public ExplanationBuilder add(Alignment alignment) {
    for (int i = 0; i < alignment.size(); i++) {
      long inQuery = alignment.querySpan(i);
      long inText = alignment.textSpan(i);
      Reason reason = alignment.reason(i);
      if (reason.isConflict()) {
        conflict(reason.label(), inQuery, inText);
      } else if ((inQuery & Spans.telling(query)) != 0 || (inText & Spans.telling(text)) != 0) {
        link(inQuery, inText, alignment.strength(i), reason.label());
      }
    }
    return this;
  }

  /** Adds a link between two spans. */
  void link(long inQuery, long inText, float score, String reason) {
    links.add(new Link(words(queryTokens, inQuery), words(textTokens, inText), score, reason));
    namedInQuery |= inQuery;
    namedInText |= inText;
  }

  public void conflict(String kind, long inQuery, long inText) {
    conflicts.add(
        new Conflict(kind, wordsIfAny(queryTokens, inQuery), wordsIfAny(textTokens, inText)));
    namedInQuery |= inQuery;
    namedInText |= inText;
  }

  /** The finished explanation. */
  public Explanation build(
      float score, Map<String, Double> contributions, Map<String, Double> features) {
    return new Explanation(
        score,
        words(queryTokens, query.all()),
        words(textTokens, text.all()),
        links.stream().sorted(Comparator.comparingInt(link -> link.query().start())).toList(),
        List.copyOf(conflicts),
        eachWord(queryTokens, query.content() & ~namedInQuery),
        eachWord(textTokens, text.content() & ~namedInText),
        contributions,
        features);
  }

  private static List<Span> eachWord(List<Token> tokens, long span) {
    return Spans.tokens(span).mapToObj(i -> words(tokens, 1L << i)).toList();
  }

  private static @Nullable Span wordsIfAny(List<Token> tokens, long span) {
    return span == 0 ? null : words(tokens, span);
  }

  /** From the span's first token to its last. */
  private static Span words(List<Token> tokens, long span) {
    List<Token> range = tokens.subList(Spans.first(span), Spans.last(span) + 1);
    String joined = range.stream().map(Token::text).collect(Collectors.joining(" "));
    return new Span(joined, range.get(0).start(), range.get(range.size() - 1).end());
  }
}
