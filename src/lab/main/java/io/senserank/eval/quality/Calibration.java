package io.senserank.eval.quality;

import static java.util.stream.Collectors.toSet;

import io.senserank.SenseRank;
import io.senserank.eval.quality.PrecisionRecall.Flag;
import io.senserank.files.Pair;
import io.senserank.search.Duplicates;
import io.senserank.search.Duplicates.Match;
import io.senserank.search.index.Limits;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.math3.stat.interval.IntervalUtils;

/** How well each cut-off would serve a site, judging by its known duplicates. */
public final class Calibration {
  /** The cut-offs are the hundredths from this one up. */
  public static final int LOWEST_HUNDREDTH = 5;

  /** What flagging every score from {@code threshold} up does; with no flag, precision is NaN. */
  public record CutOff(double threshold, long flagged, double precision, double recall) {
    /** The precision that so many flags vouch for: the foot of its 95% Wilson interval. */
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

  /** From pairs labelled 1 or 0: each pair is a flag, right if it is labelled 1. */
  public static Calibration ofLabelled(List<Pair> pairs, SenseRank measure) {
    List<Flag> flags =
        pairs.parallelStream()
            .map(
                pair ->
                    new Flag(
                        measure.score(Limits.opening(pair.first()), Limits.opening(pair.second())),
                        pair.label().orElseThrow() == 1))
            .toList();
    return new Calibration(flags, flags.stream().filter(Flag::right).count());
  }

  /**
   * From duplicates alone. Each pair's first text is asked twice among all the other texts: once as
   * it is, when its best match is right if it is a known duplicate, and once with those hidden, as
   * a new question, when any match is wrong.
   *
   * @param others more of the site's texts
   * @param finder finds the matches among texts, down to the lowest cut-off
   */
  public static Calibration ofDuplicates(
      List<Pair> pairs, Collection<String> others, Function<List<String>, Duplicates> finder) {
    Set<String> distinct = new LinkedHashSet<>();
    pairs.forEach(pair -> distinct.addAll(List.of(pair.first(), pair.second())));
    // The same post, exported another way, is not a duplicate that nobody marked.
    Set<String> paired = distinct.stream().map(Calibration::asItReads).collect(toSet());
    others.stream().filter(other -> !paired.contains(asItReads(other))).forEach(distinct::add);
    List<String> texts = List.copyOf(distinct);
    Map<String, String> joined = new HashMap<>();
    pairs.forEach(pair -> joined.put(root(pair.first(), joined), root(pair.second(), joined)));

    Map<String, Float> bestKnown = new HashMap<>();
    Map<String, Float> bestOther = new HashMap<>();
    pairs.stream()
        .filter(pair -> pair.first().equals(pair.second()))
        .forEach(pair -> bestKnown.put(pair.first(), 1f));
    for (Match match : finder.apply(texts).pairs()) {
      String a = texts.get(match.first());
      String b = texts.get(match.second());
      Map<String, Float> best = root(a, joined).equals(root(b, joined)) ? bestKnown : bestOther;
      best.merge(a, match.score(), Math::max);
      best.merge(b, match.score(), Math::max);
    }
    List<Flag> flags = new ArrayList<>();
    for (String asked : pairs.stream().map(Pair::first).distinct().toList()) {
      float known = bestKnown.getOrDefault(asked, 0f);
      float other = bestOther.getOrDefault(asked, 0f);
      flags.add(new Flag(Math.max(known, other), known >= other));
      flags.add(new Flag(other, false));
    }
    return new Calibration(flags, flags.size() / 2);
  }

  /** Every cut-off, lowest first. */
  public List<CutOff> cutOffs() {
    return cutOffs;
  }

  /** Of the cut-offs that are this precise, the one of greatest recall; of equals, the highest. */
  public Optional<CutOff> recommend(double precision) {
    return cutOffs.stream()
        .filter(cutOff -> cutOff.precision >= precision)
        .reduce((lower, higher) -> higher.recall < lower.recall ? lower : higher);
  }

  private static String asItReads(String text) {
    return StringUtils.normalizeSpace(Normalizer.normalize(text, Normalizer.Form.NFKC));
  }

  /** The text that stands for all those that known pairs join to this one. */
  private static String root(String text, Map<String, String> joined) {
    String root = text;
    for (String up = joined.get(root); up != null && !up.equals(root); up = joined.get(root)) {
      joined.put(root, joined.getOrDefault(up, up));
      root = up;
    }
    return root;
  }
}
