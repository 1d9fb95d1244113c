package io.senserank.eval.tune;

import static io.senserank.similarity.deep.DeepFeature.BACKGROUND;
import static io.senserank.similarity.deep.DeepFeature.BEYOND_WORDS;
import static io.senserank.similarity.deep.DeepFeature.BIAS;
import static io.senserank.similarity.deep.DeepFeature.CONFLICT;
import static io.senserank.similarity.deep.DeepFeature.COSINE;
import static io.senserank.similarity.deep.DeepFeature.DECIDING_WORD;
import static io.senserank.similarity.deep.DeepFeature.DUPLICATE;
import static io.senserank.similarity.deep.DeepFeature.RARE_TERMS;
import static io.senserank.similarity.deep.DeepFeature.SENSE;
import static io.senserank.similarity.deep.DeepFeature.TITLE_COSINE;
import static io.senserank.similarity.post.Pairing.QUESTIONS;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import io.senserank.SenseRank;
import io.senserank.cache.Caches;
import io.senserank.eval.DataSet;
import io.senserank.eval.Embeddings;
import io.senserank.eval.tune.DeepSearches.Hit;
import io.senserank.eval.tune.PostSearches.Form;
import io.senserank.files.WholeFile;
import io.senserank.lexicon.Lexicon;
import io.senserank.similarity.deep.DeepFeature;
import io.senserank.similarity.deep.DeepMeasure;
import io.senserank.similarity.deep.DeepModel;
import io.senserank.similarity.deep.EmbeddingCache;
import io.senserank.similarity.measure.Comparison;
import io.senserank.similarity.measure.Measures;
import io.senserank.similarity.post.Pairing;
import io.senserank.similarity.post.PostModel.Use;
import io.senserank.train.post.LinearFit;
import io.senserank.train.post.LinearFit.Example;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/** The recipe of the shipped {@link DeepModel}. */
public final class ShippedDeepModel {
  /** What a weight is taken to be before any search is seen, and how far off that may be. */
  private record Prior(double mean, double deviation) {}

  private static final Prior FREE = new Prior(0, 20);
  private static final Prior NONE = new Prior(0, 1e-5);

  /** Each set is repeated to this many searches, so that none outweighs the others. */
  private static final int SEARCHES = 300;

  private static final List<DeepFeature> FEATURES = List.of(DeepFeature.values());

  private final ListMultimap<Pairing, DeepSearches> rankings = ArrayListMultimap.create();
  private final ListMultimap<Pairing, DeepSearches> verdicts = ArrayListMultimap.create();

  private ShippedDeepModel(Path data, Set<String> without, Comparison by) throws IOException {
    for (String file : List.of("groups/tatoeba", "pairs/se-rewrites", "pairs/meqsum")) {
      add(QUESTIONS, DeepSearches.ofRewordings(data.resolve("open/" + file + ".tsv.gz"), by));
    }
    // Written to deceive, these would teach a ranking that shared words count against a hit.
    for (String file :
        List.of("/io/senserank/train/measure/model-written.tsv", "wordy-questions.tsv")) {
      verdicts.put(QUESTIONS, DeepSearches.ofContrasts(file, by));
    }
    for (DataSet site : DataSet.find(data.resolve("posts/train"), List.of())) {
      if (!without.contains(site.name())) {
        add(Pairing.POSTS, DeepSearches.ofSite(site.path(), Form.WHOLE, Form.WHOLE, by));
        add(
            Pairing.QUESTION_AND_POST,
            DeepSearches.ofSite(site.path(), Form.WHOLE, Form.TITLE, by));
        DeepSearches titles = DeepSearches.ofSite(site.path(), Form.TITLE, Form.TITLE, by);
        rankings.put(QUESTIONS, titles);
        // The other sites track bugs, where a title alone seldom decides.
        if (site.name().equals("travel")) {
          verdicts.put(QUESTIONS, titles);
        }
      }
    }
  }

  private void add(Pairing pairing, DeepSearches set) {
    rankings.put(pairing, set);
    verdicts.put(pairing, set);
  }

  /**
   * Fits it, and writes its file to a folder.
   *
   * @param without the names of sites in {@code posts/train} to leave out
   * @param embeddings where the encoder's work is kept for later runs
   */
  public static void fit(
      Path data, Lexicon lexicon, Set<String> without, Path embeddings, Path folder)
      throws IOException {
    Comparison sense = SenseRank.of(lexicon).comparison();
    ShippedDeepModel recipe =
        Embeddings.keeping(
            embeddings.resolve("deep"),
            DeepMeasure.encoder(),
            encoder ->
                new ShippedDeepModel(
                    data,
                    without,
                    new Comparison(
                        Measures.DEEP_DUPLICATE,
                        new DeepMeasure(
                            Use.DUPLICATE,
                            sense.measure(),
                            new EmbeddingCache(encoder, new Caches())),
                        sense.ofQuery(),
                        sense.ofText(),
                        false)));
    StringBuilder file = new StringBuilder();
    for (Pairing pairing : new TreeSet<>(recipe.rankings.keySet())) {
      append(Use.SENSE, pairing, ranking(pairing, recipe.rankings.get(pairing)), file);
      append(Use.DUPLICATE, pairing, verdict(pairing, recipe.verdicts.get(pairing)), file);
    }
    WholeFile.writeText(folder.resolve(DeepModel.FILE), out -> out.write(file.toString()));
  }

  /** Real searches hold few look-alikes, so the weights against those are mostly their priors. */
  private static Map<DeepFeature, Prior> priors(Use use, Pairing pairing) {
    boolean questions = pairing == QUESTIONS;
    Map<DeepFeature, Prior> priors = new EnumMap<>(DeepFeature.class);
    priors.put(COSINE, FREE);
    if (use == Use.SENSE) {
      priors.put(TITLE_COSINE, questions ? NONE : new Prior(2, 0.3));
      priors.put(SENSE, new Prior(1.5, 0.2));
      priors.put(RARE_TERMS, questions ? new Prior(0, 1) : NONE);
      priors.put(CONFLICT, new Prior(-2, 0.1));
    } else {
      priors.put(BIAS, FREE);
      priors.put(BACKGROUND, FREE);
      priors.put(DUPLICATE, questions ? new Prior(0.3, 0.02) : new Prior(0.6, 0.03));
      priors.put(BEYOND_WORDS, questions ? FREE : NONE);
      priors.put(DECIDING_WORD, questions ? new Prior(-2, 0.07) : NONE);
      priors.put(CONFLICT, new Prior(questions ? -1.5 : -3, 0.1));
    }
    return priors;
  }

  /** Any scale ranks alike, so the log-odds get the mean and the spread of those of sense. */
  private static double[] ranking(Pairing pairing, List<DeepSearches> sets) {
    List<List<Example>> groups = new ArrayList<>();
    for (DeepSearches set : sets) {
      for (List<Hit> hits : repeated(set.rankings)) {
        groups.add(examples(hits, pairing, FEATURES.size()));
      }
    }
    double[] weights = fit(groups, priors(Use.SENSE, pairing), 0);
    SummaryStatistics deep = new SummaryStatistics();
    SummaryStatistics sense = new SummaryStatistics();
    for (Example hit : Iterables.concat(groups)) {
      deep.addValue(hit.logit(weights));
      sense.addValue(hit.features()[FEATURES.indexOf(SENSE)]);
    }
    double scale = sense.getStandardDeviation() / deep.getStandardDeviation();
    Arrays.setAll(weights, i -> scale * weights[i]);
    weights[FEATURES.indexOf(BIAS)] = sense.getMean() - scale * deep.getMean();
    return weights;
  }

  /** Each set has a bias of its own around the shipped one, as some mark duplicates more freely. */
  private static double[] verdict(Pairing pairing, List<DeepSearches> sets) {
    List<List<Example>> groups = new ArrayList<>();
    for (int set = 0; set < sets.size(); set++) {
      for (List<Hit> hits : repeated(sets.get(set).verdicts)) {
        for (Example hit : examples(hits, pairing, FEATURES.size() + sets.size())) {
          hit.features()[FEATURES.size() + set] = 1;
          groups.add(hit.asVerdict());
        }
      }
    }
    return fit(groups, priors(Use.DUPLICATE, pairing), sets.size());
  }

  private static Iterable<List<Hit>> repeated(List<List<Hit>> searches) {
    return Iterables.limit(Iterables.cycle(searches), SEARCHES);
  }

  private static List<Example> examples(List<Hit> hits, Pairing pairing, int width) {
    List<Example> examples = new ArrayList<>();
    for (Hit hit : hits) {
      if (hit.pairing() == pairing) {
        float[] inputs = new float[width];
        for (int i = 0; i < FEATURES.size(); i++) {
          inputs[i] = hit.features().getOrDefault(FEATURES.get(i).label(), 0.0).floatValue();
        }
        inputs[FEATURES.indexOf(BIAS)] = 1;
        examples.add(new Example(inputs, hit.right()));
      }
    }
    return examples;
  }

  private static double[] fit(
      List<List<Example>> groups, Map<DeepFeature, Prior> known, int ownBiases) {
    List<Prior> priors =
        new ArrayList<>(Lists.transform(FEATURES, feature -> known.getOrDefault(feature, NONE)));
    priors.addAll(Collections.nCopies(ownBiases, new Prior(0, 1)));
    return LinearFit.fit(
        groups,
        priors.stream().mapToDouble(Prior::mean).toArray(),
        priors.stream().mapToDouble(prior -> 1 / (prior.deviation * prior.deviation)).toArray());
  }

  private static void append(Use use, Pairing pairing, double[] weights, StringBuilder file) {
    for (int i = 0; i < FEATURES.size(); i++) {
      if (Math.abs(weights[i]) >= 0.001) {
        file.append(
            String.format(
                Locale.ROOT, "%s %s %s %.3f\n", use, pairing, FEATURES.get(i), weights[i]));
      }
    }
  }
}
