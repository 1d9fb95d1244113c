package io.senserank.similarity.post;

import io.senserank.similarity.post.PostModel.Use;

/** What was measured of a query and a post. */
public final class PostEvidence {
  /** Only a copy scores 1. */
  static final float ALMOST_ONE = 0.9999f;

  private static final float LEAST = 1e-30f;

  private final Pairing pairing;
  private final float[] features;
  private final float questionScore;

  /** {@code questionScore} is the aligner's, for {@link Pairing#QUESTIONS}. */
  PostEvidence(Pairing pairing, float[] features, float questionScore) {
    this.pairing = pairing;
    this.features = features;
    this.questionScore = Math.min(ALMOST_ONE, questionScore);
  }

  /** What was compared with what. */
  public Pairing pairing() {
    return pairing;
  }

  /** A value for each {@link PostFeature}. */
  public float[] features() {
    return features;
  }

  /** What the model's sum is added to: for two questions the aligner's log-odds, and else 0. */
  public float offset() {
    return pairing == Pairing.QUESTIONS ? logit(questionScore) : 0;
  }

  /** The log-odds of the score. */
  public float logit(PostModel model, Use use) {
    return offset() + model.logit(use, pairing, features);
  }

  float score(PostModel model, Use use) {
    float sum = model.logit(use, pairing, features);
    return pairing == Pairing.QUESTIONS && sum == 0 ? questionScore : squash(offset() + sum);
  }

  /** The log-odds of a score. */
  public static float logit(float score) {
    float within = Math.max(LEAST, Math.min(ALMOST_ONE, score));
    return (float) Math.log(within / (1 - within));
  }

  /** The score for these log-odds. */
  public static float squash(float logit) {
    return Math.min(ALMOST_ONE, 1 / (1 + (float) Math.exp(-logit)));
  }
}
