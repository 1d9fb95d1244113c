package io.senserank.text.token;

/**
 * A word, number or symbol as it was typed.
 *
 * @param start offset of its first character in the text
 * @param end offset just past its last
 * @param gap what separates it from the token before
 */
public record Token(String text, int start, int end, Gap gap) {
  /** What stands between two tokens. Ordinals are stored. */
  public enum Gap {
    SPACE,
    PUNCTUATION,
    SENTENCE
  }
}
