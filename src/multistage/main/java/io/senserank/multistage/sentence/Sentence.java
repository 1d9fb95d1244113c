package io.senserank.multistage.sentence;

import io.senserank.multistage.sentence.Parser.Node;
import io.senserank.text.language.Kind;
import io.senserank.text.word.Word;
import java.util.List;
import java.util.stream.IntStream;

/** A passage with its syntax. Its units are its tokens and then its phrases. Immutable. */
public final class Sentence {
  private final List<Node> nodes;
  private final Term[] units;
  private final long[] spans;
  private final int[] all;
  private final int[] informative;

  Sentence(List<Node> nodes, Term[] units, long[] spans) {
    this.nodes = nodes;
    this.units = units;
    this.spans = spans;
    all = IntStream.range(0, nodes.size()).toArray();
    int[] kept = IntStream.of(all).filter(this::isInformative).toArray();
    informative = kept.length == 0 ? all : kept;
  }

  /** The number of tokens. */
  public int size() {
    return all.length;
  }

  public int units() {
    return units.length;
  }

  public Node node(int token) {
    return nodes.get(token);
  }

  public Term term(int unit) {
    return units[unit];
  }

  public Word word(int unit) {
    return units[unit].word();
  }

  /** The tokens of a unit, as bits. */
  public long span(int unit) {
    return spans[unit];
  }

  public int[] all() {
    return all;
  }

  /** The tokens that stage 2 keeps; all of them where it would keep none, as in "Who are you?". */
  public int[] informative() {
    return informative;
  }

  private boolean isInformative(int token) {
    Word word = word(token);
    boolean marker = node(token).tag().equals("UH") && node(token).relation().equals("discourse");
    return (word.isContent() && !marker)
        || word.kind() == Kind.NEGATION
        || word.kind() == Kind.QUESTION;
  }
}
