package io.senserank.lexicon;

/** A tie from one lemma to another. Ordinals are stored, so new ones go at the end. */
public enum Relation {
  /** To the lemma of an inflected form: went to go. */
  BASE_FORM,
  /** Between words of one root: decide and decision. */
  DERIVATION,
  /** Between a place and its people: France and French. */
  NATIONALITY,
  /** Between opposites: open and close. */
  ANTONYM,
  /** Between entries of a paraphrase table. */
  PARAPHRASE,
  /** From a lemma of another language to an English one. */
  TRANSLATION
}
