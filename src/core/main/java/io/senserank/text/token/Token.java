package io.senserank.text.token;

import io.senserank.text.layout.PartKind;

/**
 * A word, number or symbol as it was typed.
 *
 * @param start offset of its first character in the text
 * @param end offset just past its last
 * @param gap what separates it from the token before
 * @param part the kind of the part of the post that it is in
 */
public record Token(String text, int start, int end, Gap gap, PartKind part) {
  /** What stands between two tokens. Ordinals are stored. */
  public enum Gap {
    SPACE,
    PUNCTUATION,
    SENTENCE,
    /** A line break that ends a sentence. */
    LINE;

    /** Whether a new sentence follows it. */
    public boolean endsSentence() {
      return compareTo(SENTENCE) >= 0;
    }
  }

  /** A token of prose. */
  public Token(String text, int start, int end, Gap gap) {
    this(text, start, end, gap, PartKind.PROSE);
  }

  /** The same in another kind of part. */
  public Token in(PartKind other) {
    return new Token(text, start, end, gap, other);
  }

  /** The same after another gap. */
  public Token after(Gap other) {
    return new Token(text, start, end, other, part);
  }
}
