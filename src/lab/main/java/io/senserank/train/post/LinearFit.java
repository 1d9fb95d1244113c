package io.senserank.train.post;

import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealVector;

/**
 * Fits linear weights so that, of each group of candidates, the right ones score highest. It
 * minimises the cross-entropy of a softmax plus a pull toward prior weights, by Newton's method.
 * Logistic regression is the case of one candidate against a rival that always scores 0.
 */
public final class LinearFit {
  private static final int MOST_STEPS = 50;
  private static final double SMALLEST_GAIN = 1e-6;

  /** A candidate's features, and whether it should win. */
  @SuppressWarnings("ArrayRecordComponent") // None is compared.
  public record Example(float[] features, boolean right) {
    /** Its weighted sum. */
    public double logit(double[] weights) {
      return Slope.dot(weights, features);
    }

    /** The group that teaches whether this candidate's log-odds should be above 0. */
    public List<Example> asVerdict() {
      return List.of(this, new Example(new float[features.length], !right));
    }
  }

  private final List<List<Example>> groups;
  private final double[] prior;
  private final double[] pulls;

  private LinearFit(List<List<Example>> groups, double[] prior, double[] pulls) {
    this.groups = groups.stream().filter(g -> g.stream().anyMatch(Example::right)).toList();
    this.prior = prior;
    this.pulls = pulls;
  }

  /**
   * The best weights. A group with no right candidate teaches nothing.
   *
   * @param pulls for each weight, one over the variance of its prior; all above 0
   */
  public static double[] fit(List<List<Example>> groups, double[] prior, double[] pulls) {
    return new LinearFit(groups, prior, pulls).minimise();
  }

  private double[] minimise() {
    RealVector weights = new ArrayRealVector(prior);
    Slope here = slopeAt(prior);
    for (int i = 0; i < MOST_STEPS; i++) {
      RealVector gradient = new ArrayRealVector(here.gradient);
      RealVector step =
          new LUDecomposition(MatrixUtils.createRealMatrix(here.curvature))
              .getSolver()
              .solve(gradient);
      // Far from the minimum, a whole step can overshoot.
      while (step.dotProduct(gradient) > SMALLEST_GAIN) {
        Slope there = slopeAt(weights.subtract(step).toArray());
        if (there.loss < here.loss) {
          weights = weights.subtract(step);
          here = there;
          break;
        }
        step = step.mapDivide(2);
      }
      if (!(step.dotProduct(gradient) > SMALLEST_GAIN)) {
        break;
      }
    }
    return weights.toArray();
  }

  private Slope slopeAt(double[] weights) {
    Slope slope = new Slope(weights.length);
    for (int i = 0; i < weights.length; i++) {
      double distance = weights[i] - prior[i];
      slope.loss += pulls[i] * distance * distance / 2;
      slope.gradient[i] = pulls[i] * distance;
      slope.curvature[i][i] = pulls[i];
    }
    groups.forEach(group -> slope.add(group, weights));
    return slope;
  }

  /** The loss at some weights, with its first and second derivatives. */
  private static final class Slope {
    double loss;
    final double[] gradient;
    final double[][] curvature;

    Slope(int width) {
      gradient = new double[width];
      curvature = new double[width][width];
    }

    void add(List<Example> group, double[] weights) {
      double[] logits = group.stream().mapToDouble(e -> e.logit(weights)).toArray();
      double highest = DoubleStream.of(logits).max().orElseThrow();
      double logSum =
          highest + Math.log(DoubleStream.of(logits).map(x -> Math.exp(x - highest)).sum());
      double share = 1.0 / (double) group.stream().filter(Example::right).count();
      double[] mean = new double[weights.length];
      for (int c = 0; c < logits.length; c++) {
        float[] features = group.get(c).features;
        double wanted = group.get(c).right ? share : 0;
        double chance = Math.exp(logits[c] - logSum);
        loss -= wanted * (logits[c] - logSum);
        for (int i = 0; i < mean.length; i++) {
          mean[i] += chance * features[i];
          gradient[i] += (chance - wanted) * features[i];
          for (int j = 0; features[i] != 0 && j < mean.length; j++) {
            curvature[i][j] += chance * features[i] * features[j];
          }
        }
      }
      for (int i = 0; i < mean.length; i++) {
        for (int j = 0; mean[i] != 0 && j < mean.length; j++) {
          curvature[i][j] -= mean[i] * mean[j];
        }
      }
    }

    private static double dot(double[] weights, float[] features) {
      double sum = 0;
      for (int i = 0; i < weights.length; i++) {
        sum += weights[i] * features[i];
      }
      return sum;
    }
  }
}
