package io.senserank.similarity.post;

/** The evidence that a {@link PostModel} weighs. */
public enum PostFeature {
  BIAS("unrelated posts"),
  /** The root of the cosine of the weighted terms. */
  TERMS("shared terms"),
  /** How much of that the collection's statistics make. */
  RARE_TERMS("rare terms"),
  /** The cosine of the summed vectors. */
  VECTORS("word vectors"),
  /** The log-odds of {@code sense} for the two leads. */
  LEAD_SENSE("aligned titles"),
  /** The log-odds of {@code duplicate} for them. */
  LEAD_DUPLICATE("aligned titles"),
  /** The leads say nearly the same but for a conflict, such as an opposite or another version. */
  LOOK_ALIKE("conflicts"),
  /** The leads name different units, days, symbols, addresses or exceptions. */
  OTHER_LITERAL("conflicts"),
  /** Each has tags, and neither's are among the other's. */
  OTHER_TAGS("conflicts"),
  /** How much is known of the other candidates, from 0 toward 1. */
  CONTEXT("other candidates"),
  /** How much more like the query than usual the second candidate is. */
  RUNNER_UP("other candidates"),
  /** The same for the dozen candidates after the third. */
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
