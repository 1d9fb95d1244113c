package io.senserank.eval.quality;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Precision and recall at every threshold. Equal scores are flagged together. */
public final class PrecisionRecall {
  /** Something that is flagged if its score reaches the threshold, rightly or not. */
  public record Flag(double score, boolean right) {}

  /** The outcome of flagging every score from {@code threshold} up. */
  public record Point(double threshold, double precision, double recall) {}

  private final List<Point> points = new ArrayList<>();

  /** Takes the flags, and how many right ones there would be at full recall. */
  public PrecisionRecall(List<Flag> flags, long positives) {
    List<Flag> sorted =
        flags.stream().sorted(Comparator.comparing(Flag::score).reversed()).toList();
    double right = 0;
    for (int i = 0; i < sorted.size(); i++) {
      Flag flag = sorted.get(i);
      right += flag.right ? 1 : 0;
      if (i + 1 == sorted.size() || sorted.get(i + 1).score < flag.score) {
        points.add(new Point(flag.score, right / (i + 1), right / positives));
      }
    }
  }

  /** The outcome at a threshold. Where nothing is flagged, the precision is NaN. */
  public Point at(double threshold) {
    return points.stream()
        .filter(point -> point.threshold >= threshold)
        .reduce(new Point(threshold, Double.NaN, 0), (higher, lower) -> lower);
  }

  /** The point of greatest recall that is this precise; of recall 0 if there is none. */
  Point atPrecision(double precision) {
    return points.stream()
        .filter(point -> point.precision >= precision)
        .reduce(new Point(Double.NaN, Double.NaN, 0), (higher, lower) -> lower);
  }

  /** The mean of the precisions, each weighted by the recall that its point adds. */
  public double averagePrecision() {
    double sum = 0;
    double recall = 0;
    for (Point point : points) {
      sum += (point.recall - recall) * point.precision;
      recall = point.recall;
    }
    return sum;
  }
}
