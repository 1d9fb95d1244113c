package io.senserank.train.multistage;

import io.senserank.files.Progress;
import io.senserank.multistage.Regression;
import io.senserank.multistage.feature.Feature;
import io.senserank.multistage.feature.Thresholds;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import me.tongfei.progressbar.ProgressBar;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;

/** Chooses settings by Pearson's r on the last fifth of shuffled pairs, as the paper does. */
final class GridSearch {
  private static final double[] COSTS = {1, 3, 10};
  private static final double[] GAMMAS = {0.03, 0.1, 0.3};
  private static final double[] EPSILONS = {0.2, 0.5};
  private static final float[] ALIGNMENTS = {0.4f, 0.5f, 0.6f, 0.7f, 0.8f};
  private static final float[] EXPANSIONS = {0.1f, 0.2f, 0.4f, 0.6f};

  /** Settings are compared after fitting at most this many pairs, which takes about a second. */
  private static final int MOST_FITTED = 2500;

  private final double[] labels;
  private final int development;

  GridSearch(double[] labels) {
    this.labels = labels;
    development = labels.length - labels.length / 5;
  }

  /** Starts from the paper's settings, and chooses one threshold and then the other. */
  Thresholds bestThresholds(Function<Thresholds, List<float[]>> features) {
    ToDoubleFunction<Thresholds> quality = t -> pearson(Svr.PUBLISHED, features.apply(t));
    List<Thresholds> expansions = new ArrayList<>();
    for (float expansion : EXPANSIONS) {
      expansions.add(new Thresholds(Thresholds.PUBLISHED.alignment(), expansion));
    }
    float expansion = best("Expansion threshold", expansions, quality).expansion();
    List<Thresholds> alignments = new ArrayList<>();
    for (float alignment : ALIGNMENTS) {
      alignments.add(new Thresholds(alignment, expansion));
    }
    return best("Alignment threshold", alignments, quality);
  }

  Svr bestSvr(List<float[]> features) {
    List<Svr> grid = new ArrayList<>();
    for (double cost : COSTS) {
      for (double gamma : GAMMAS) {
        for (double epsilon : EPSILONS) {
          grid.add(new Svr(cost, gamma, epsilon));
        }
      }
    }
    return best("Grid search", grid, svr -> pearson(svr, features));
  }

  /** Prints what each group of features adds. */
  void report(Svr svr, List<float[]> features, PrintWriter out) {
    out.printf(
        Locale.ROOT,
        "Pearson on the %d development pairs: %.3f%n",
        labels.length - development,
        pearson(svr, features));
    for (Feature.Group group : Feature.Group.values()) {
      out.printf(
          Locale.ROOT,
          "  %-11s alone %.3f, left out %.3f%n",
          group.label(),
          pearson(svr, keeping(feature -> feature.group() == group, features)),
          pearson(svr, keeping(feature -> feature.group() != group, features)));
    }
  }

  private double pearson(Svr svr, List<float[]> features) {
    int fitted = Math.min(development, MOST_FITTED);
    Regression regression = svr.fit(features.subList(0, fitted), Arrays.copyOf(labels, fitted));
    double[] scores = features.stream().skip(development).mapToDouble(regression::score).toArray();
    return new PearsonsCorrelation()
        .correlation(scores, Arrays.copyOfRange(labels, development, labels.length));
  }

  private static List<float[]> keeping(Predicate<Feature> kept, List<float[]> features) {
    List<float[]> copies = features.stream().map(float[]::clone).toList();
    Feature[] all = Feature.values();
    for (float[] copy : copies) {
      for (int i = 0; i < all.length; i++) {
        copy[i] = kept.test(all[i]) ? copy[i] : 0;
      }
    }
    return copies;
  }

  /** The first of the best; the first of all where the development labels are all alike. */
  private static <T> T best(String task, List<T> candidates, ToDoubleFunction<T> quality) {
    T best = candidates.get(0);
    double bestQuality = Double.NEGATIVE_INFINITY;
    try (ProgressBar progress = Progress.of(task, candidates.size())) {
      for (T candidate : candidates) {
        double value = quality.applyAsDouble(candidate);
        if (value > bestQuality) {
          best = candidate;
          bestQuality = value;
        }
        progress.step();
      }
    }
    return best;
  }
}
