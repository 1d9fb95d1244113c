package io.senserank.multistage.feature;

/**
 * The cosines that two words' vectors must pass. They depend on the vectors, so they are fitted.
 *
 * @param alignment for the words to be aligned at stage 4
 * @param expansion for one to be added to a text that has the other
 */
public record Thresholds(float alignment, float expansion) {
  /** The paper's, for Google's vectors. */
  public static final Thresholds PUBLISHED = new Thresholds(0.7f, 0.6f);
}
