package io.senserank.lucene;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import org.apache.lucene.search.ConstantScoreScorer;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.FilterScorer;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.Weight;

/** A {@link SegmentScorer} as a Lucene scorer. */
final class ScorerAdapter extends FilterScorer {
  /** Takes a weight in Lucene 9 and none in 10, as all scorers but {@link FilterScorer} do. */
  private static final Constructor<?> CONSTANT_SCORER =
      Arrays.stream(ConstantScoreScorer.class.getConstructors())
          .filter(c -> Arrays.asList(c.getParameterTypes()).contains(DocIdSetIterator.class))
          .findFirst()
          .orElseThrow();

  private final SegmentScorer scorer;

  ScorerAdapter(Weight weight, SegmentScorer scorer) {
    super(over(weight, scorer.iterator()));
    this.scorer = scorer;
  }

  private static Scorer over(Weight weight, DocIdSetIterator matches) {
    try {
      return (Scorer)
          (CONSTANT_SCORER.getParameterCount() == 4
              ? CONSTANT_SCORER.newInstance(weight, 0f, ScoreMode.COMPLETE, matches)
              : CONSTANT_SCORER.newInstance(0f, ScoreMode.COMPLETE, matches));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("this Lucene is not supported", e);
    }
  }

  @Override
  public float score() throws IOException {
    return scorer.score();
  }

  @Override
  public float getMaxScore(int upTo) {
    return scorer.maxScore();
  }

  @Override
  public void setMinCompetitiveScore(float score) {
    scorer.setMinCompetitiveScore(score);
  }
}
