package io.senserank.train.measure;

import io.senserank.SenseRank;
import io.senserank.files.Pair;
import io.senserank.similarity.measure.Comparison;
import io.senserank.similarity.measure.LearnedMeasure;
import io.senserank.train.measure.LossTerm.Group;
import io.senserank.train.measure.MeasureFit.Restraint;
import java.io.IOException;
import java.util.List;

/** Fits {@code sense} or {@code duplicate} to a user's labelled pairs, from its present weights. */
public final class UserTraining {
  private static final int MOST_SEARCHES = 20_000;

  private UserTraining() {}

  /** Takes labels from 0 for unrelated texts to 1 for equivalent ones. */
  public static LearnedMeasure fit(SenseRank rank, boolean asVerdict, List<Pair> taught)
      throws IOException {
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
    return MeasureFit.from(
        (LearnedMeasure) before.measure(), lessons, new Restraint(pull, pull / 2, 5));
  }
}
