package io.senserank.similarity.deep;

import java.util.Locale;

/** The evidence that a {@link DeepModel} weighs. */
public enum DeepFeature {
  BIAS("typical pair", 1),
  /** The encoder's cosine of the whole texts. */
  COSINE("sentence encoder", 0.5),
  /** That of the titles, or of what stands for them. */
  TITLE_COSINE("sentence encoder", 0.5),
  /** How far the first passes the word vectors' cosine, which any shared words raise. */
  BEYOND_WORDS("sentence encoder", 0),
  /** The log-odds of {@code sense}. */
  SENSE("sense", 0),
  /** Those of {@code duplicate}, which only a verdict knows. */
  DUPLICATE("duplicate", 0),
  /** Few words differ, which the encoder hardly sees, and {@code duplicate} says no. */
  DECIDING_WORD("duplicate", 0),
  /** How much the collection's statistics add to the shared terms. */
  RARE_TERMS("rare terms", 0),
  /** The two say nearly the same but for an opposite, a negation, a number or the like. */
  CONFLICT("conflicts", 0),
  /** How much closer than usual the other candidates are, by the encoder. */
  BACKGROUND("other candidates", 0);

  /** The kind of evidence under which explanations list its contribution. */
  final String group;

  /** The value from which explanations count its contribution. */
  final double typical;

  DeepFeature(String group, double typical) {
    this.group = group;
    this.typical = typical;
  }

  /** Its name among an explanation's features. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
