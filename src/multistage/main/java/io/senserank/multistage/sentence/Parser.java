package io.senserank.multistage.sentence;

import io.senserank.text.token.Token;
import java.util.List;

/** Finds the syntax of a passage. Thread-safe. */
public interface Parser {
  /** The head of a token that depends on no other. */
  int ROOT = -1;

  /** The entity type of a token outside any name. */
  String NO_ENTITY = "O";

  /**
   * A token's place in the syntax.
   *
   * @param tag its Penn Treebank part of speech
   * @param head the index of the token that it depends on, or {@link #ROOT}
   * @param relation how it depends on that, in Universal Dependencies
   * @param entity the type of the name that it is part of, or {@link #NO_ENTITY}
   */
  record Node(String tag, int head, String relation, String entity) {}

  /** A node for each token. */
  List<Node> parse(List<Token> tokens);
}
