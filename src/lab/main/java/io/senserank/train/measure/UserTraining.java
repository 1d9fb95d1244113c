package io.senserank.train.measure;

import io.senserank.SenseRank;
import io.senserank.files.Pair;
import io.senserank.similarity.measure.Comparison;
import io.senserank.similarity.measure.LearnedMeasure;
import io.senserank.text.token.StoredText;
import io.senserank.train.measure.LossTerm.Group;
import io.senserank.train.measure.MeasureFit.Restraint;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;

/** Fits {@code sense} or {@code duplicate} to a user's labelled pairs, from its present weights. */
public final class UserTraining {
  /** A kept-aside pair's label, from 0 to 1, and its score before and after the fit. */
  public record Trial(double label, float before, float after) {}

  /** The new measure, and how it does on the pairs that it never saw. */
  public record Result(LearnedMeasure measure, List<Trial> keptAside) {}

  private static final int FEWEST_PAIRS = 50;
  private static final int MOST_SEARCHES = 20_000;
  private static final double KEPT_ASIDE = 0.2;

  private UserTraining() {}

  /**
   * The lowest label stands for unrelated texts and the highest for equivalent ones.
   *
   * @throws IllegalArgumentException if the pairs are too few, or their labels all alike
   */
  public static Result run(SenseRank rank, boolean asVerdict, List<Pair> labelled)
      throws IOException {
    List<Pair> pairs = scaled(labelled);
    Collections.shuffle(pairs, new Random(1));
    int aside = (int) (pairs.size() * KEPT_ASIDE);
    List<Pair> taught = pairs.subList(aside, pairs.size());
    Comparison before = rank.comparison();
    List<Group> examples = List.of(TrainingData.group(taught, 1, rank));
    List<Group> searches = new LabelledSearches(rank, taught).searches(MOST_SEARCHES);
    List<LossTerm> lessons =
        asVerdict
            ? List.of(
                LossTerm.ofEach(Loss.VERDICT, 1, examples),
                LossTerm.ofEach(Loss.PARTLY_LABELLED_VERDICT, 1, searches))
            : List.of(
                LossTerm.ofEach(Loss.GRADE, 1, examples), LossTerm.of(Loss.ORDER, 0.1, searches));
    // As a prior does, the pull toward the present weights gives way as the pairs grow in number.
    double pull = (asVerdict ? 10.0 : 5.0) / taught.size();
    LearnedMeasure fitted =
        MeasureFit.from(
            (LearnedMeasure) before.measure(), lessons, new Restraint(pull, pull / 2, 5));
    Comparison after =
        new Comparison(before.name(), fitted, before.ofQuery(), before.ofText(), false);
    return new Result(
        fitted,
        pairs.subList(0, aside).stream()
            .map(
                pair ->
                    new Trial(pair.label().orElseThrow(), score(before, pair), score(after, pair)))
            .toList());
  }

  private static List<Pair> scaled(List<Pair> pairs) {
    DoubleSummaryStatistics labels =
        pairs.stream().mapToDouble(p -> p.label().orElseThrow()).summaryStatistics();
    if (pairs.size() < FEWEST_PAIRS) {
      throw new IllegalArgumentException(
          "training needs at least "
              + FEWEST_PAIRS
              + " labelled pairs, and there are "
              + pairs.size());
    }
    if (labels.getMin() == labels.getMax()) {
      throw new IllegalArgumentException(
          "every pair has the same label; training needs both alike and unlike pairs");
    }
    List<Pair> scaled = new ArrayList<>();
    for (Pair pair : pairs) {
      double label =
          (pair.label().orElseThrow() - labels.getMin()) / (labels.getMax() - labels.getMin());
      scaled.add(pair.withLabel(label));
    }
    return scaled;
  }

  private static float score(Comparison comparison, Pair pair) {
    return comparison.against(StoredText.of(pair.first())).score(StoredText.of(pair.second()));
  }
}
