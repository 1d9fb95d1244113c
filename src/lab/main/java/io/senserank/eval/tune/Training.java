package io.senserank.eval.tune;

import io.senserank.Post;
import io.senserank.SenseRank;
import io.senserank.files.Pair;
import io.senserank.similarity.measure.Measures;
import io.senserank.train.measure.UserTraining;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Fits one measure to a user's pairs. What it fits depends on what the pairs can teach. */
public final class Training {
  /** Longer texts are compared as whole posts, where the aligner has little say. */
  private static final int LONGEST_QUESTION = 400;

  private static final int KEPT_ASIDE_ONE_IN = 5;

  private Training() {}

  /**
   * Questions with both labels teach the aligner. Posts, or duplicates alone, teach the weights of
   * the search.
   *
   * @param labelled on any one scale, or without labels if all are duplicates
   * @param others more of the site's posts, to search among
   */
  public static Tuning run(SenseRank rank, List<Pair> labelled, List<Post> others)
      throws IOException {
    String measure = rank.comparison().name();
    List<Pair> pairs = scaled(labelled);
    List<Pair> questions = pairs.stream().filter(Training::isOfQuestions).toList();
    Site site = Site.ofPairs(pairs, others);
    Tuning tuning;
    if (2 * questions.size() > pairs.size() && labels(questions).getMin() < 1) {
      Set<Post> aside = keptAside(pairs);
      site.askOnly(aside);
      tuning = Tuning.of(site, rank.comparison().ofText());
      List<Pair> taught =
          questions.stream()
              .filter(p -> !aside.contains(p.firstPost()) && !aside.contains(p.secondPost()))
              .toList();
      if (tuning.hasEnoughToGoBy() && !taught.isEmpty()) {
        tuning.tryAligner(
            measure, UserTraining.fit(rank, measure.equals(Measures.DUPLICATE), taught));
      }
    } else {
      tuning = Tuning.of(site, rank.comparison().ofText());
      tuning.tryWeights(measure);
    }
    tuning.keepThreshold();
    return tuning;
  }

  /** A fifth of the duplicates; if that is too few to go by, up to half. */
  private static Set<Post> keptAside(List<Pair> pairs) {
    List<Post> duplicates =
        new ArrayList<>(
            pairs.stream().filter(Site::isDuplicate).map(Pair::firstPost).distinct().toList());
    Collections.shuffle(duplicates, new Random(1));
    int count = Math.max(duplicates.size() / KEPT_ASIDE_ONE_IN, 2 * Tuning.FEWEST_DUPLICATES);
    return Set.copyOf(duplicates.subList(0, Math.min(count, duplicates.size() / 2)));
  }

  private static boolean isOfQuestions(Pair pair) {
    return List.of(pair.firstPost(), pair.secondPost()).stream()
        .allMatch(post -> post.body().isEmpty() && post.title().length() <= LONGEST_QUESTION);
  }

  /** The lowest label stands for unrelated texts, and the highest for equivalent ones. */
  private static List<Pair> scaled(List<Pair> pairs) {
    DoubleSummaryStatistics labels = labels(pairs);
    if (pairs.isEmpty() || (labels.getMax() == 0 && labels.getMin() == 0)) {
      throw new IllegalArgumentException("there is no pair of duplicates to learn from");
    }
    double range = labels.getMax() - labels.getMin();
    return pairs.stream()
        .map(p -> p.withLabel(range == 0 ? 1 : (p.label().orElse(1) - labels.getMin()) / range))
        .toList();
  }

  private static DoubleSummaryStatistics labels(List<Pair> pairs) {
    return pairs.stream().mapToDouble(pair -> pair.label().orElse(1)).summaryStatistics();
  }
}
