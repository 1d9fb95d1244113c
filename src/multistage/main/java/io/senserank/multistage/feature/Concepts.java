package io.senserank.multistage.feature;

import io.senserank.multistage.sentence.Sentence;
import io.senserank.text.word.Word;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Sorts the tokens of two sentences into concepts, which are numbered: the paper compares sets of
 * words, in which a repeated word is one member and so are two aligned words.
 */
final class Concepts {
  /** One sentence's view of the concepts. */
  final class Side {
    private final Sentence sentence;
    private final int offset;

    private Side(Sentence sentence, int offset) {
      this.sentence = sentence;
      this.offset = offset;
    }

    Sentence sentence() {
      return sentence;
    }

    int conceptOf(int token) {
      return concepts[offset + token];
    }

    /** Whether the other sentence has the token's concept too. */
    boolean isMatched(int token) {
      int from = offset == 0 ? sentence.size() : 0;
      int to = offset == 0 ? concepts.length : offset;
      for (int i = from; i < to; i++) {
        if (concepts[i] == conceptOf(token)) {
          return true;
        }
      }
      return false;
    }

    /** The TF-IDF of each concept among these tokens. */
    float[] vector(int[] tokens) {
      float[] weights = new float[concepts.length];
      for (int token : tokens) {
        weights[conceptOf(token)] += sentence.term(token).idf();
      }
      return weights;
    }

    float[] informativeVector() {
      return vector(sentence.informative());
    }
  }

  private final int[] concepts;
  private final Side first;
  private final Side second;

  /** Starts with a concept for each spelling. */
  Concepts(Sentence first, Sentence second) {
    concepts = new int[first.size() + second.size()];
    for (int i = 0; i < concepts.length; i++) {
      concepts[i] = i;
    }
    this.first = new Side(first, 0);
    this.second = new Side(second, first.size());
    joinEqual(Word::form);
  }

  Side first() {
    return first;
  }

  Side second() {
    return second;
  }

  /** Joins the tokens that have the same key. */
  void joinEqual(Function<Word, String> key) {
    Map<String, Integer> earliest = new HashMap<>();
    for (int i = 0; i < concepts.length; i++) {
      Side side = i < second.offset ? first : second;
      Integer earlier = earliest.putIfAbsent(key.apply(side.sentence.word(i - side.offset)), i);
      if (earlier != null) {
        join(earlier, i);
      }
    }
  }

  /** Joins the tokens of a span of each sentence. */
  void joinSpans(long inFirst, long inSecond) {
    int anchor = Long.numberOfTrailingZeros(inFirst);
    for (long rest = inFirst; rest != 0; rest &= rest - 1) {
      join(anchor, Long.numberOfTrailingZeros(rest));
    }
    for (long rest = inSecond; rest != 0; rest &= rest - 1) {
      join(anchor, second.offset + Long.numberOfTrailingZeros(rest));
    }
  }

  private void join(int token, int other) {
    int kept = concepts[token];
    int dropped = concepts[other];
    for (int i = 0; i < concepts.length && kept != dropped; i++) {
      concepts[i] = concepts[i] == dropped ? kept : concepts[i];
    }
  }
}
