package io.senserank.eval.tune;

import io.senserank.eval.tune.Search.Hit;
import io.senserank.eval.tune.Trial.Outcome;
import io.senserank.similarity.post.Pairing;
import io.senserank.similarity.post.PostEvidence;
import io.senserank.similarity.post.PostFeature;
import io.senserank.similarity.post.PostModel;
import io.senserank.similarity.post.PostModel.Use;
import io.senserank.train.post.LinearFit;
import io.senserank.train.post.LinearFit.Example;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.lucene.util.VectorUtil;

/**
 * Fits a change to a lexicon's post weights, from the hits of real searches. The change leaves the
 * mean log-odds of those hits as they were, so scores keep their scale.
 */
final class Reweighting {
  /** The prior: a change moves the log-odds by about this much for each standard deviation. */
  private static final double USUAL_CHANGE = 0.3;

  /** Holds the weight of a feature that seldom occurs. */
  private static final double LEAST_PULL = 0.25;

  /** Only the first few hits of a search ever decide a verdict. */
  private static final int DECIDING_HITS = 3;

  // An example starts with two inputs that give the fit its own scale and bias.
  private static final int PRESENT_LOGIT = 0;
  private static final int CONSTANT = 1;
  private static final int FIRST_FEATURE = 2;

  /** The present weights keep at least this say, even where they seem to know nothing. */
  private static final double LEAST_SCALE = 0.25;

  private final Map<Pairing, SummaryStatistics[]> spreads = new EnumMap<>(Pairing.class);
  private final List<Pairing> pairings;
  private final int width;

  private Reweighting(List<Hit> hits) {
    for (Hit hit : hits) {
      PostEvidence evidence = Objects.requireNonNull(hit.evidence());
      SummaryStatistics[] ofPairing =
          spreads.computeIfAbsent(
              evidence.pairing(),
              unused ->
                  Stream.generate(SummaryStatistics::new)
                      .limit(PostFeature.COUNT)
                      .toArray(SummaryStatistics[]::new));
      for (int i = 0; i < ofPairing.length; i++) {
        ofPairing[i].addValue(evidence.features()[i]);
      }
    }
    pairings = List.copyOf(spreads.keySet());
    width = FIRST_FEATURE + pairings.size() * PostFeature.COUNT;
  }

  /** The change to {@code sense} that puts known duplicates first. */
  static PostModel ofRanking(Trial trial) {
    List<List<Hit>> searches = trial.judged().map(o -> weighed(o.ranking()).toList()).toList();
    Reweighting fit = new Reweighting(searches.stream().flatMap(List::stream).toList());
    return fit.change(
        Use.SENSE, searches.stream().map(s -> s.stream().map(fit::example).toList()).toList());
  }

  /** The change to {@code duplicate} that tells known duplicates from the best other hits. */
  static PostModel ofVerdict(Trial trial) {
    List<Hit> hits = new ArrayList<>();
    for (Outcome outcome : trial.outcomes()) {
      if (outcome.question().duplicates() > 0) {
        weighed(outcome.verdict()).limit(DECIDING_HITS).filter(Hit::right).forEach(hits::add);
        weighed(outcome.asNew()).limit(DECIDING_HITS).forEach(hits::add);
      }
      weighed(outcome.asNew())
          .filter(hit -> outcome.question().rejected().contains(hit.post()))
          .forEach(hits::add);
    }
    Reweighting fit = new Reweighting(hits);
    return fit.change(Use.DUPLICATE, hits.stream().map(h -> fit.example(h).asVerdict()).toList());
  }

  /** Adds a constant to the log-odds of {@code duplicate}, for the pairings that a trial has. */
  static PostModel ofBias(double shift, Trial trial) {
    float[] weights = new float[PostFeature.COUNT];
    PostFeature.BIAS.set(weights, (float) shift);
    PostModel change = PostModel.ZERO;
    for (Pairing pairing :
        trial
            .judged()
            .flatMap(o -> weighed(o.verdict()))
            .map(hit -> Objects.requireNonNull(hit.evidence()).pairing())
            .distinct()
            .toList()) {
      change = change.with(Use.DUPLICATE, pairing, weights);
    }
    return change;
  }

  static PostModel sum(PostModel a, PostModel b) {
    PostModel sum = a;
    for (Use use : Use.values()) {
      for (Pairing pairing : Pairing.values()) {
        float[] weights = a.weights(use, pairing).clone();
        VectorUtil.add(weights, b.weights(use, pairing));
        sum = sum.with(use, pairing, weights);
      }
    }
    return sum;
  }

  private static Stream<Hit> weighed(Search search) {
    return search.hits().stream().filter(hit -> hit.evidence() != null);
  }

  private Example example(Hit hit) {
    PostEvidence evidence = Objects.requireNonNull(hit.evidence());
    float[] inputs = new float[width];
    inputs[PRESENT_LOGIT] = (float) hit.logit();
    inputs[CONSTANT] = 1;
    for (int i = 0; i < PostFeature.COUNT; i++) {
      inputs[place(evidence.pairing(), i)] =
          evidence.features()[i] - (float) spread(evidence.pairing(), i).getMean();
    }
    return new Example(inputs, hit.right());
  }

  private PostModel change(Use use, List<List<Example>> groups) {
    double[] prior = new double[width];
    double[] pulls = new double[width];
    prior[PRESENT_LOGIT] = 1;
    pulls[PRESENT_LOGIT] = LEAST_PULL;
    pulls[CONSTANT] = LEAST_PULL;
    for (Pairing pairing : pairings) {
      for (int i = 0; i < PostFeature.COUNT; i++) {
        double variance = spread(pairing, i).getVariance();
        pulls[place(pairing, i)] = LEAST_PULL + variance / (USUAL_CHANGE * USUAL_CHANGE);
      }
    }
    double[] fitted = LinearFit.fit(groups, prior, pulls);
    double scale = Math.max(LEAST_SCALE, fitted[PRESENT_LOGIT]);
    PostModel change = PostModel.ZERO;
    for (Pairing pairing : pairings) {
      float[] weights = new float[PostFeature.COUNT];
      double mean = 0;
      for (int i = 0; i < weights.length; i++) {
        weights[i] = (float) (fitted[place(pairing, i)] / scale);
        mean += weights[i] * spread(pairing, i).getMean();
      }
      PostFeature.BIAS.set(weights, (float) -mean);
      change = change.with(use, pairing, weights);
    }
    return change;
  }

  private int place(Pairing pairing, int feature) {
    return FIRST_FEATURE + pairings.indexOf(pairing) * PostFeature.COUNT + feature;
  }

  private SummaryStatistics spread(Pairing pairing, int feature) {
    return Objects.requireNonNull(spreads.get(pairing))[feature];
  }
}
