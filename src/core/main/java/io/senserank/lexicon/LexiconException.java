package io.senserank.lexicon;

/** A lexicon cannot be used; the message names it and says what to do. */
public final class LexiconException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  LexiconException(String message) {
    super(message);
  }

  LexiconException(String message, Throwable cause) {
    super(message, cause);
  }
}
