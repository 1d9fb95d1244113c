package io.senserank.multistage.sentence;

import io.senserank.cache.BoundedCache;
import io.senserank.text.token.Token;
import java.util.List;

/** Remembers the syntax of recent passages: at most 25 MB, and 5 MB for questions. */
final class CachingParser implements Parser {
  static final int MOST_PASSAGES = 10_000;

  private final BoundedCache<List<Node>> cache = new BoundedCache<>(MOST_PASSAGES);
  private final long scope = BoundedCache.newScope();
  private final Parser parser;

  CachingParser(Parser parser) {
    this.parser = parser;
  }

  @Override
  public List<Node> parse(List<Token> tokens) {
    StringBuilder key = new StringBuilder();
    tokens.forEach(token -> key.append('\n').append(token.gap()).append(' ').append(token.text()));
    return cache.get(scope, key.toString(), unused -> parser.parse(tokens));
  }
}
