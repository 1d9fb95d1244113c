package io.senserank.multistage.feature;

import io.senserank.multistage.feature.Concepts.Side;
import io.senserank.multistage.sentence.Parser;
import io.senserank.multistage.sentence.Parser.Node;
import io.senserank.multistage.sentence.Sentence;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Section 3.3: compares who does what to whom. */
final class VerbNodes {
  private enum Role {
    SUBJECT,
    OBJECT,
    CIRCUMSTANCE
  }

  /** An action and one of its arguments, as concepts. */
  private record VerbNode(int action, Role role, int argument) {}

  private VerbNodes() {}

  /**
   * The number of matching nodes, of which one that shares only its action or only its argument is
   * half; -1 if none matches, and 0 if either text has none.
   */
  static float agreement(Concepts concepts) {
    List<VerbNode> first = nodes(concepts.first());
    List<VerbNode> second = nodes(concepts.second());
    if (first.isEmpty() || second.isEmpty()) {
      return 0;
    }
    double bothWays = BestMatches.of(first, second, VerbNodes::match).sum();
    return bothWays == 0 ? -1 : (float) bothWays / 2;
  }

  private static double match(VerbNode a, VerbNode b) {
    return a.role() != b.role()
        ? 0
        : (a.action() == b.action() ? 0.5 : 0) + (a.argument() == b.argument() ? 0.5 : 0);
  }

  private static List<VerbNode> nodes(Side side) {
    List<VerbNode> nodes = new ArrayList<>();
    for (int token : side.sentence().all()) {
      int head = side.sentence().node(token).head();
      Role role = head == Parser.ROOT ? null : role(side.sentence(), token);
      if (role != null) {
        nodes.add(new VerbNode(side.conceptOf(head), role, side.conceptOf(token)));
      }
    }
    return nodes;
  }

  /** A passive has the roles of its active. */
  private static @Nullable Role role(Sentence sentence, int token) {
    return switch (sentence.node(token).relation()) {
      case "nsubj", "csubj", "obl:agent" -> Role.SUBJECT;
      case "obj", "iobj", "nsubj:pass", "csubj:pass", "xcomp", "ccomp" -> Role.OBJECT;
      case "obl", "obl:tmod" -> isAgent(sentence, token) ? Role.SUBJECT : Role.CIRCUMSTANCE;
      default -> null;
    };
  }

  private static boolean isAgent(Sentence sentence, int token) {
    for (int other : sentence.all()) {
      Node node = sentence.node(other);
      if (node.head() == token && sentence.word(other).form().equals("by")) {
        return sentence.node(sentence.node(token).head()).tag().equals("VBN");
      }
    }
    return false;
  }
}
