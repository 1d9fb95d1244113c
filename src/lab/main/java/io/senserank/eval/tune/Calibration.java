package io.senserank.eval.tune;

import io.senserank.Post;
import io.senserank.eval.quality.PrecisionRecall;
import io.senserank.eval.quality.PrecisionRecall.Flag;
import io.senserank.files.Pair;
import io.senserank.similarity.measure.Comparison;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.math3.stat.interval.IntervalUtils;

/** How well each cut-off would serve a site, judging by its known duplicates. */
public final class Calibration {
  /** The cut-offs are the hundredths from this one up. */
  private static final int LOWEST_HUNDREDTH = 5;

  /** The precision of fewer flags is too uncertain to choose a threshold by. */
  public static final int FEWEST_FLAGS = 10;

  /** What flagging every score from {@code threshold} up does; with no flag, precision is NaN. */
  public record CutOff(double threshold, long flagged, double precision, double recall) {
    /** The lower end of the 95% Wilson interval of the precision. */
    public double leastPrecision() {
      int right = (int) Math.round(precision * (double) flagged);
      return IntervalUtils.getWilsonScoreInterval((int) flagged, right, 0.95).getLowerBound();
    }
  }

  private final List<CutOff> cutOffs;

  private Calibration(List<Flag> flags, long positives) {
    PrecisionRecall curve = new PrecisionRecall(flags, positives);
    cutOffs =
        IntStream.rangeClosed(LOWEST_HUNDREDTH, 100)
            .mapToObj(
                hundredth -> {
                  // Thresholds are floats wherever they are applied.
                  float threshold = hundredth / 100f;
                  PrecisionRecall.Point point = curve.at(threshold);
                  long flagged = flags.stream().filter(flag -> flag.score() >= threshold).count();
                  return new CutOff(hundredth / 100.0, flagged, point.precision(), point.recall());
                })
            .toList();
  }

  /**
   * From pairs labelled 1 or 0. Each is a flag, right if it is labelled 1, with the score that its
   * second post gets in a search for its first among all the posts.
   */
  public static Calibration ofLabelled(List<Pair> pairs, List<Post> others, Comparison duplicate) {
    Site site = Site.ofPairs(pairs, others);
    SiteIndex index = new SiteIndex(site.posts(), duplicate.ofText());
    List<Flag> flags =
        pairs.parallelStream()
            .map(pair -> new Flag(score(pair, site, index, duplicate), Site.isDuplicate(pair)))
            .toList();
    return new Calibration(flags, flags.stream().filter(Flag::right).count());
  }

  private static float score(Pair pair, Site site, SiteIndex index, Comparison duplicate) {
    int first = site.placeOf(pair.firstPost());
    int second = site.placeOf(pair.secondPost());
    return Uncheck.get(
        () -> index.rank(pair.firstPost(), first, duplicate, Set.of()).score(second));
  }

  /**
   * From duplicates alone. Each pair's first post is asked twice among all the other posts: once as
   * it is, when its best match is right if it is a known duplicate, and once with those hidden, as
   * a new question, when any match is wrong.
   */
  public static Calibration ofDuplicates(
      List<Pair> pairs, List<Post> others, Comparison duplicate) {
    Site site = Site.ofPairs(pairs, others);
    SiteIndex index = new SiteIndex(site.posts(), duplicate.ofText());
    return of(Trial.run(index, site.questions(Integer.MAX_VALUE), null, duplicate));
  }

  private static Calibration of(Trial trial) {
    return new Calibration(trial.flags(), trial.judged().count());
  }

  /** Every cut-off, lowest first. */
  public List<CutOff> cutOffs() {
    return cutOffs;
  }

  /** Whether some cut-off is this precise, but none with {@link #FEWEST_FLAGS}. */
  public boolean hasTooLittleToGoBy(double precision) {
    return recommend(precision).isEmpty()
        && cutOffs.stream().anyMatch(c -> c.precision >= precision);
  }

  /**
   * Of the cut-offs that are this precise with enough flags, the one of greatest recall; of equals,
   * the highest.
   */
  public Optional<CutOff> recommend(double precision) {
    return cutOffs.stream()
        .filter(cutOff -> cutOff.precision >= precision && cutOff.flagged >= FEWEST_FLAGS)
        .reduce((lower, higher) -> higher.recall < lower.recall ? lower : higher);
  }
}
