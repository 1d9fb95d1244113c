package io.senserank.text.language;

/** What a word does in its sentence, besides having a {@link Kind}. */
public enum Trait {
  /** What stands on its two sides may change places: "and", "versus". */
  SYMMETRIC,
  /** An affix negates it, as in Turkish. */
  NEGATED,
  /** It asks a question wherever it stands, and not only where it opens a clause. */
  ASKS
}
