package io.senserank.similarity.post;

/** The evidence that a {@link PostModel} weighs. */
public enum PostFeature {
  BIAS("unrelated posts"),
  /** The root of the cosine of the weighted terms. */
  TERMS("shared terms"),
  /** How much of that the collection's statistics make. */
  RARE_TERMS("rare terms"),
  /** The share of the query's title that the other title has. It is not symmetric. */
  TITLE_TERMS("shared terms"),
  /** The cosine of the summed vectors. */
  VECTORS("word vectors"),
  BODY_VECTORS("word vectors"),
  /** The log-odds of {@code sense} for the two leads. */
  LEAD_SENSE("aligned titles"),
  /** The log-odds of {@code duplicate} for them. */
  LEAD_DUPLICATE("aligned titles"),
  /** The same where it is above 0, and less for a title that says little. */
  SAME_TITLE("aligned titles"),
  /** The leads name different units, days, symbols, addresses or exceptions. */
  OTHER_LITERAL("conflicts"),
  /** Each lead has a number or a code that the other lacks. */
  OTHER_NUMBER("conflicts"),
  /** Each has tags, and neither's are among the other's. */
  OTHER_TAGS("conflicts"),
  X_TW("x"),
  X_BW("x"),
  X_TT("x"),
  X_TV("x"),
  /** How much is known of the other candidates, from 0 toward 1. */
  CONTEXT("other candidates"),
  /** That times the mean of the two cosines over the runners-up. */
  BACKGROUND("other candidates");

  /** How many there are. */
  public static final int COUNT = values().length;

  private final String group;

  PostFeature(String group) {
    this.group = group;
  }

  /** The kind of evidence under which explanations list its contribution. */
  String group() {
    return group;
  }

  /** Sets its value among a pair's features or weights. */
  @SuppressWarnings("EnumOrdinal") // Model files go by name; only arrays in memory go by place.
  public void set(float[] features, float value) {
    features[ordinal()] = value;
  }

  /** Its value among them. */
  @SuppressWarnings("EnumOrdinal")
  public float in(float[] features) {
    return features[ordinal()];
  }
}
