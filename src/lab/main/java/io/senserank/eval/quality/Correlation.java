package io.senserank.eval.quality;

import io.senserank.eval.ResultTable;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;

/** Pearson's r, with the bootstrap's resamplings from which its interval comes. */
final class Correlation {
  private static final int RESAMPLES = 1000;

  private final int pairs;
  private final double r;
  private final double[] resampled;

  private Correlation(int pairs, double r, double[] resampled) {
    this.pairs = pairs;
    this.r = r;
    this.resampled = resampled;
  }

  static Correlation of(double[] x, double[] y, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double[] resampled = new double[RESAMPLES];
    for (int i = 0; i < RESAMPLES; i++) {
      int[] sample = random.ints(x.length, 0, x.length).toArray();
      resampled[i] = pearson(pick(x, sample), pick(y, sample));
    }
    return new Correlation(x.length, pearson(x, y), resampled);
  }

  /** The mean by number of pairs. Each set is resampled on its own. */
  Correlation weightedMean(Correlation other) {
    double share = (double) pairs / (pairs + other.pairs);
    double[] mixed =
        IntStream.range(0, RESAMPLES)
            .mapToDouble(i -> share * resampled[i] + (1 - share) * other.resampled[i])
            .toArray();
    return new Correlation(pairs + other.pairs, share * r + (1 - share) * other.r, mixed);
  }

  String text() {
    return "%s (%s to %s)"
        .formatted(
            ResultTable.format(r),
            ResultTable.format(StatUtils.percentile(resampled, 2.5)),
            ResultTable.format(StatUtils.percentile(resampled, 97.5)));
  }

  private static double pearson(double[] x, double[] y) {
    return x.length < 2 ? Double.NaN : new PearsonsCorrelation().correlation(x, y);
  }

  private static double[] pick(double[] values, int[] indexes) {
    return IntStream.of(indexes).mapToDouble(i -> values[i]).toArray();
  }
}
