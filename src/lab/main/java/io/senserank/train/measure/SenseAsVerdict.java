package io.senserank.train.measure;

import io.senserank.similarity.evidence.Feature;
import io.senserank.similarity.measure.LearnedMeasure;
import io.senserank.similarity.measure.Network;
import io.senserank.similarity.measure.Omissions;
import java.util.List;
import java.util.Map;

/**
 * Makes a {@code duplicate} measure out of {@code sense}, for when there are no labelled questions:
 * a high grade is a yes, unless there is a conflict. A fit on graded and generated pairs alone
 * learns that near copies deceive, and flags the wrong questions.
 */
final class SenseAsVerdict {
  /** The log-odds of a grade of 4.25 of 5, a little above "mostly equivalent". */
  private static final float LOWEST_YES = 1.75f;

  private static final float SHARPNESS = 4;
  private static final float CONFLICT = 5;
  private static final List<Feature> CONFLICTS =
      List.of(
          Feature.REVERSED_POLARITY,
          Feature.OTHER_NUMBERS,
          Feature.OTHER_CODES,
          Feature.OTHER_NAMES,
          Feature.OTHER_QUESTION,
          Feature.REVERSAL);

  private SenseAsVerdict() {}

  static LearnedMeasure of(LearnedMeasure sense) {
    Network verdict = sense.network().times(SHARPNESS).plus(-SHARPNESS * LOWEST_YES);
    for (Feature conflict : CONFLICTS) {
      verdict = verdict.plus(conflict, -CONFLICT);
    }
    return new LearnedMeasure(verdict, new Omissions(Map.of()));
  }
}
