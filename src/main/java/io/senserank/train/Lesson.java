package io.senserank.train;

import java.util.ArrayList;
import java.util.List;

/** Pairs, and what a measure should make of them. */
final class Lesson {
  /** How a network's logits are held against the targets. */
  enum Loss {
    /** The score should equal the target, by squared error. */
    GRADE,
    /** The score should be the chance that the target is 1. */
    VERDICT,
    /** Within each group, the pairs with target 1 should come first. */
    ORDER
  }

  /** Logits on the scale of graded scores are too close together to pick one candidate of many. */
  private static final double SHARPNESS = 4;

  private final Loss loss;
  private final double weight;
  private final List<Example> examples = new ArrayList<>();
  private final List<float[]> groups = new ArrayList<>();

  /** {@code weight} is the whole lesson's, however many groups it has. */
  Lesson(Loss loss, double weight) {
    this.loss = loss;
    this.weight = weight;
  }

  void add(Example pair, double target) {
    addGroup(List.of(pair), new float[] {(float) target});
  }

  void addGroup(List<Example> pairs, float[] targets) {
    examples.addAll(pairs);
    groups.add(targets);
  }

  List<Example> examples() {
    return examples;
  }

  /** The loss of these logits, one for each pair; each is replaced by its derivative. */
  double loss(float[] logits) {
    double scale = weight / Math.max(1, groups.size());
    double total = 0;
    int at = 0;
    for (float[] targets : groups) {
      total +=
          loss == Loss.ORDER
              ? orderLoss(logits, at, targets, scale)
              : pairLoss(logits, at, targets[0], scale);
      at += targets.length;
    }
    return total * scale;
  }

  private double pairLoss(float[] logits, int at, float target, double scale) {
    double logit = logits[at];
    double score = 1 / (1 + Math.exp(-logit));
    double error = score - target;
    if (loss == Loss.GRADE) {
      logits[at] = (float) (scale * 2 * error * score * (1 - score));
      return error * error;
    }
    logits[at] = (float) (scale * error);
    return Math.max(logit, 0) + Math.log1p(Math.exp(-Math.abs(logit))) - target * logit;
  }

  /** The cross-entropy between the targets' shares and a softmax of the logits. */
  private static double orderLoss(float[] logits, int at, float[] targets, double scale) {
    double highest = Double.NEGATIVE_INFINITY;
    double wanted = 0;
    for (int i = 0; i < targets.length; i++) {
      highest = Math.max(highest, logits[at + i]);
      wanted += targets[i];
    }
    double sum = 0;
    double loss = 0;
    for (int i = 0; i < targets.length; i++) {
      double exponent = SHARPNESS * (logits[at + i] - highest);
      loss -= targets[i] / wanted * exponent;
      logits[at + i] = (float) Math.exp(exponent);
      sum += logits[at + i];
    }
    for (int i = 0; i < targets.length; i++) {
      logits[at + i] = (float) (scale * SHARPNESS * (logits[at + i] / sum - targets[i] / wanted));
    }
    return loss + Math.log(sum);
  }
}
