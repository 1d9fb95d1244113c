package io.senserank.similarity.align;

/** Why two words are linked, or set against each other. */
public enum Reason {
  SAME_LEMMA("same lemma"),
  SAME_NUMBER("same number"),
  COMPOUND("split or joined"),
  ACRONYM("acronym"),
  TRANSLATION("translation"),
  TRANSLITERATION("transliteration"),
  SPELLING("spelling"),
  SHARED_SENSE("shared sense"),
  PARAPHRASE("paraphrase"),
  DERIVATION("derivation"),
  NATIONALITY("nationality"),
  CAPITAL("capital"),
  IDENTIFIER_PART("identifier part"),
  BROADER("broader or narrower"),
  NEIGHBOURS("neighbour overlap"),
  VECTOR("vector closeness"),
  OPPOSITE("opposite"),
  OTHER_NUMBER("different number"),
  OTHER_NAME("different name");

  private final String label;

  Reason(String label) {
    this.label = label;
  }

  /** Its name in explanations. */
  public String label() {
    return label;
  }

  /** Whether the words exclude each other. */
  public boolean isConflict() {
    return compareTo(OPPOSITE) >= 0;
  }

  /** Whether the two are one word, written in the same or another way. */
  public boolean isIdentity() {
    return compareTo(SPELLING) <= 0;
  }
}
