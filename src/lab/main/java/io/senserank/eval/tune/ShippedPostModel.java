package io.senserank.eval.tune;

import static io.senserank.similarity.post.PostFeature.BACKGROUND;
import static io.senserank.similarity.post.PostFeature.BIAS;
import static io.senserank.similarity.post.PostFeature.CONTEXT;
import static io.senserank.similarity.post.PostFeature.LEAD_DUPLICATE;
import static io.senserank.similarity.post.PostFeature.LEAD_SENSE;
import static io.senserank.similarity.post.PostFeature.LOOK_ALIKE;
import static io.senserank.similarity.post.PostFeature.OTHER_LITERAL;
import static io.senserank.similarity.post.PostFeature.OTHER_TAGS;
import static io.senserank.similarity.post.PostFeature.RARE_TERMS;
import static io.senserank.similarity.post.PostFeature.RUNNER_UP;
import static io.senserank.similarity.post.PostFeature.TERMS;
import static io.senserank.similarity.post.PostFeature.VECTORS;

import io.senserank.SenseRank;
import io.senserank.eval.DataSet;
import io.senserank.eval.tune.PostSearches.Hit;
import io.senserank.files.WholeFile;
import io.senserank.lexicon.Lexicon;
import io.senserank.similarity.post.Pairing;
import io.senserank.similarity.post.PostEvidence;
import io.senserank.similarity.post.PostFeature;
import io.senserank.similarity.post.PostModel;
import io.senserank.similarity.post.PostModel.Use;
import io.senserank.train.post.LinearFit;
import io.senserank.train.post.LinearFit.Example;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.math3.stat.regression.OLSMultipleLinearRegression;

/**
 * The recipe of the shipped {@link PostModel}. Its features were chosen by leaving out one training
 * site at a time.
 */
public final class ShippedPostModel {
  /** What a weight is taken to be before any search is seen, and how far off that may be. */
  private record Prior(double mean, double deviation) {}

  private static final Prior FREE = new Prior(0, 10);
  private static final Prior SMALL = new Prior(0, 0.3);

  /** Only the first few hits of a search ever decide a verdict. */
  private static final int DECIDING_HITS = 3;

  /**
   * Taken off a post's log-odds in a search, so that about three of four flags on the training
   * sites are marked duplicates.
   */
  private static final float CAUTION = 0.8f;

  /** The inputs are each pairing's features, and last the aligner's log-odds for two questions. */
  private static final int OFFSET = Pairing.values().length * PostFeature.COUNT;

  private ShippedPostModel() {}

  private static Prior set(double weight) {
    return new Prior(weight, 1e-5);
  }

  /** Marked duplicates hold few conflicts, so those weights are mostly their priors. */
  private static Map<PostFeature, Prior> sensePriors(Pairing pairing) {
    if (pairing == Pairing.QUESTIONS) {
      return Map.of(RARE_TERMS, new Prior(0, 5), OTHER_LITERAL, set(-0.7), OTHER_TAGS, set(-0.7));
    }
    return Map.of(
        BIAS,
        FREE,
        TERMS,
        FREE,
        VECTORS,
        FREE,
        LEAD_SENSE,
        SMALL,
        RARE_TERMS,
        new Prior(0, 2),
        LOOK_ALIKE,
        new Prior(-0.7, 0.2),
        OTHER_TAGS,
        new Prior(-0.5, 0.2));
  }

  private static Map<PostFeature, Prior> verdictPriors(Pairing pairing) {
    if (pairing == Pairing.QUESTIONS) {
      // The titles of posts are a poor guide to one-line questions, so these are set. Other tags
      // outweigh even identical words.
      return Map.of(
          OTHER_LITERAL,
          set(-6),
          OTHER_TAGS,
          set(-10),
          RUNNER_UP,
          set(-2),
          BACKGROUND,
          set(-4),
          CONTEXT,
          set(0.8));
    }
    // The whole of a long text must be covered, whatever its opening says.
    Prior lead = pairing == Pairing.QUESTION_AND_TEXT ? set(0) : new Prior(0.2, 0.03);
    return Map.of(
        BIAS,
        FREE,
        TERMS,
        FREE,
        VECTORS,
        FREE,
        LEAD_DUPLICATE,
        lead,
        RUNNER_UP,
        FREE,
        BACKGROUND,
        FREE,
        LOOK_ALIKE,
        set(-8),
        OTHER_LITERAL,
        new Prior(-1.5, 0.3),
        OTHER_TAGS,
        new Prior(-2, 0.3));
  }

  /**
   * Fits it to the sites in {@code posts/train}, and writes its file to a folder.
   *
   * @param without the names of sites to leave out
   */
  public static void fit(Path data, Lexicon lexicon, Set<String> without, Path folder)
      throws IOException {
    List<List<Hit>> rankings = new ArrayList<>();
    List<List<Hit>> verdicts = new ArrayList<>();
    List<DataSet> sites = DataSet.find(data.resolve("posts/train"), List.of());
    if (!sites.stream().map(DataSet::name).toList().containsAll(without)) {
      throw new IllegalArgumentException("posts/train has not all of the sites " + without);
    }
    for (DataSet site : sites) {
      if (!without.contains(site.name())) {
        PostSearches searches = new PostSearches(site.path(), SenseRank.of(lexicon).comparison());
        rankings.addAll(searches.rankings);
        verdicts.addAll(searches.verdicts);
      }
    }
    PostModel model = withEstimates(withVerdict(ranking(rankings), verdicts), rankings);
    WholeFile.writeText(folder.resolve(PostModel.FILE), out -> out.write(model.encode()));
  }

  /** One fit for all pairings, so that they share the scale of two questions' scores. */
  private static PostModel ranking(List<List<Hit>> searches) {
    List<List<Example>> groups =
        searches.stream()
            .map(hits -> hits.stream().map(ShippedPostModel::example).toList())
            .toList();
    double[] fitted = fit(groups, ShippedPostModel::sensePriors, new Prior(1, 1));
    return with(PostModel.ZERO, Use.SENSE, fitted, 1 / fitted[OFFSET]);
  }

  private static PostModel withVerdict(PostModel model, List<List<Hit>> searches) {
    List<List<Example>> groups =
        searches.stream()
            .flatMap(hits -> hits.stream().limit(DECIDING_HITS))
            .map(hit -> example(hit).asVerdict())
            .toList();
    PostModel fitted =
        with(model, Use.DUPLICATE, fit(groups, ShippedPostModel::verdictPriors, set(1)), 1);
    for (Pairing pairing : EnumSet.complementOf(EnumSet.of(Pairing.QUESTIONS))) {
      float[] weights = fitted.weights(Use.DUPLICATE, pairing).clone();
      CONTEXT.set(weights, -CAUTION);
      fitted = fitted.with(Use.DUPLICATE, pairing, weights);
    }
    return fitted;
  }

  /** The least-squares guess of {@code sense} from the cosines. */
  private static PostModel withEstimates(PostModel fitted, List<List<Hit>> searches) {
    PostModel model = fitted;
    for (Pairing pairing : Pairing.values()) {
      List<PostEvidence> hits =
          searches.stream()
              .flatMap(List::stream)
              .map(Hit::evidence)
              .filter(e -> e.pairing() == pairing)
              .toList();
      OLSMultipleLinearRegression regression = new OLSMultipleLinearRegression();
      regression.newSampleData(
          hits.stream().mapToDouble(hit -> hit.logit(fitted, Use.SENSE)).toArray(),
          hits.stream()
              .map(e -> new double[] {TERMS.in(e.features()), VECTORS.in(e.features())})
              .toArray(double[][]::new));
      double[] line = regression.estimateRegressionParameters();
      float[] weights = new float[PostFeature.COUNT];
      BIAS.set(weights, (float) line[0]);
      TERMS.set(weights, (float) line[1]);
      VECTORS.set(weights, (float) line[2]);
      model = model.with(Use.ESTIMATE, pairing, weights);
    }
    return model;
  }

  /** A feature without a prior has no weight. */
  private static double[] fit(
      List<List<Example>> groups,
      Function<Pairing, Map<PostFeature, Prior>> known,
      Prior ofOffset) {
    List<Prior> priors = new ArrayList<>();
    for (Pairing pairing : Pairing.values()) {
      for (PostFeature feature : PostFeature.values()) {
        priors.add(known.apply(pairing).getOrDefault(feature, set(0)));
      }
    }
    priors.add(ofOffset);
    return LinearFit.fit(
        groups,
        priors.stream().mapToDouble(Prior::mean).toArray(),
        priors.stream().mapToDouble(prior -> 1 / (prior.deviation * prior.deviation)).toArray());
  }

  private static Example example(Hit hit) {
    float[] inputs = new float[OFFSET + 1];
    System.arraycopy(
        hit.evidence().features(), 0, inputs, first(hit.evidence().pairing()), PostFeature.COUNT);
    inputs[OFFSET] = hit.evidence().offset();
    return new Example(inputs, hit.right());
  }

  private static PostModel with(PostModel start, Use use, double[] fitted, double scale) {
    PostModel model = start;
    for (Pairing pairing : Pairing.values()) {
      float[] weights = new float[PostFeature.COUNT];
      for (int i = 0; i < weights.length; i++) {
        // To the digits of the file, so that a weight that was held at 0 is left out.
        weights[i] = Math.round(1000 * scale * fitted[first(pairing) + i]) / 1000f;
      }
      model = model.with(use, pairing, weights);
    }
    return model;
  }

  private static int first(Pairing pairing) {
    return List.of(Pairing.values()).indexOf(pairing) * PostFeature.COUNT;
  }
}
