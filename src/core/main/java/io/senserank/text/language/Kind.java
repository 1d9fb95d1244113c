package io.senserank.text.language;

/** What part a word plays in a comparison. */
public enum Kind {
  /** An ordinary word that the lexicon knows. */
  COMMON,
  /** A word whose commonest sense is a name. */
  NAME,
  /** A word that the lexicon lacks: a name, jargon or a slip. */
  UNKNOWN,
  NUMBER,
  STOP,
  NEGATION,
  QUESTION,
  SYMBOL;

  /** Whether words of this kind say what a text is about. */
  public boolean isContent() {
    return compareTo(NUMBER) <= 0;
  }
}
