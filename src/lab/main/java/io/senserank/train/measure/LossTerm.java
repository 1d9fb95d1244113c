package io.senserank.train.measure;

import java.util.List;

/**
 * Examples, and what a measure should make of them.
 *
 * @param weight of the mean loss of its groups
 * @param slope with {@code offset}, maps logits to this lesson's odds, since the share of
 *     duplicates differs from one kind of data to the next
 */
record LossTerm(
    Loss loss,
    double weight,
    float slope,
    float offset,
    List<Group> groups,
    List<Example> examples) {
  /** Examples that a loss looks at together, each with its target from 0 to 1. */
  record Group(List<Example> examples, List<Double> targets) {}

  static LossTerm of(Loss loss, double weight, List<Group> groups) {
    return new LossTerm(
        loss, weight, 1, 0, groups, groups.stream().flatMap(g -> g.examples().stream()).toList());
  }

  /** A lesson in which each example stands alone. */
  static LossTerm ofEach(Loss loss, double weight, List<Group> groups) {
    long count = groups.stream().mapToLong(group -> group.examples().size()).sum();
    return of(loss, weight * groups.size() / Math.max(1, count), groups);
  }

  LossTerm withOdds(double newSlope, double newOffset) {
    return new LossTerm(loss, weight, (float) newSlope, (float) newOffset, groups, examples);
  }

  /** The loss of these logits, one for each example; each is replaced by its derivative. */
  double loss(float[] logits) {
    for (int i = 0; i < logits.length; i++) {
      logits[i] = slope * logits[i] + offset;
    }
    double total = 0;
    int at = 0;
    for (Group group : groups) {
      float[] targets = new float[group.targets().size()];
      for (int i = 0; i < targets.length; i++) {
        targets[i] = group.targets().get(i).floatValue();
      }
      total += loss.of(logits, at, targets);
      at += targets.length;
    }
    float scale = (float) weight / Math.max(1, groups.size());
    for (int i = 0; i < logits.length; i++) {
      logits[i] *= scale * slope;
    }
    return total * scale;
  }
}
