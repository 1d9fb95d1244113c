package io.senserank.eval.tune;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.senserank.Post;
import io.senserank.eval.ResultTable;
import io.senserank.eval.quality.PrecisionRecall.Flag;
import io.senserank.eval.quality.PrecisionRecall.Point;
import io.senserank.importers.archive.LexiconArchive;
import io.senserank.lexicon.Lexicon;
import io.senserank.similarity.measure.LearnedMeasure;
import io.senserank.similarity.measure.Measures;
import io.senserank.similarity.measure.ModelFile;
import io.senserank.similarity.post.PostModel;
import io.senserank.text.word.Vocabulary;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/**
 * Improves a lexicon for a site in steps: vectors, then weights, then the threshold. A step is
 * taken only if it wins on searches that it did not learn from.
 */
public final class Tuning {
  /** With fewer known duplicates, searches cannot tell a gain from chance. */
  static final int FEWEST_DUPLICATES = 20;

  /** The precision that the threshold is set for, unless the user names another. */
  public static final double USUAL_PRECISION = 0.8;

  /** More would take longer and decide nothing else. */
  private static final int MOST_QUESTIONS = 2000;

  /** A step must win in this share of bootstrap samples. At a half, small sites lost by chance. */
  private static final double SURE = 0.8;

  /** More than {@code calibrate} needs, since nobody sees this threshold before it is used. */
  private static final int FEWEST_FLAGS = 25;

  private final SiteIndex index;
  private final String language;
  private final Trial before;
  private final Map<String, LearnedMeasure> aligners = new HashMap<>();
  private final List<String> notes = new ArrayList<>();
  private Lexicon lexicon;
  private PostModel change = PostModel.ZERO;
  private boolean changed;

  /** By the weights as they now are. */
  private Trial fitted;

  /** The same, but each question by weights that were fitted without it. */
  private Trial keptAside;

  Tuning(SiteIndex index, Vocabulary start, Trial before) {
    this.index = index;
    language = start.language();
    lexicon = start.lexicon();
    this.before = before;
    fitted = before;
    keptAside = before;
  }

  /** Asks the site's known duplicates with the lexicon to start from. */
  public static Tuning of(Site site, Vocabulary start) {
    SiteIndex index = new SiteIndex(site.posts(), start);
    return new Tuning(
        index, start, Trial.run(index, site.questions(MOST_QUESTIONS), start, Map.of()));
  }

  /** The posts to fit vectors to, which leave out those that will judge them. */
  public static List<Post> postsToAdaptTo(Site site) {
    return site.postsWithout(site.questions(MOST_QUESTIONS));
  }

  /** Whether there are enough known duplicates for any step to be taken. */
  public boolean hasEnoughToGoBy() {
    return before.judged().count() >= FEWEST_DUPLICATES;
  }

  /** Takes the adapted lexicon if it clearly ranks better, and its verdict is not surely worse. */
  public void tryVectors(Lexicon adapted) {
    tryVectors(adapted, trial(adapted, aligners));
  }

  void tryVectors(Lexicon adapted, Trial trial) {
    boolean harms = fitted.chanceOfBeating(trial, Trial::averagePrecision) > (1 + SURE) / 2;
    if (harms) {
      notes.add(
          "Kept the old vectors: the verdict's average precision is %s with the old, %s with the new."
              .formatted(text(fitted.averagePrecision()), text(trial.averagePrecision())));
    } else if (judge("vectors", trial, Metric.RANKING)) {
      lexicon = adapted;
      fitted = trial;
    }
  }

  /** Takes the aligner's new weights for a measure if they win; it has not seen the questions. */
  void tryAligner(String measure, LearnedMeasure weights) {
    Map<String, LearnedMeasure> tried = new HashMap<>(aligners);
    tried.put(measure, weights);
    Trial trial = trial(lexicon, tried);
    if (judge("weights of " + measure, trial, Metric.of(measure))) {
      aligners.put(measure, weights);
      fitted = trial;
    }
  }

  /** Fits the post weights of a measure, and takes them if they win. */
  void tryWeights(String measure) {
    Function<Trial, PostModel> fit =
        measure.equals(Measures.SENSE) ? Reweighting::ofRanking : Reweighting::ofVerdict;
    if (judge("weights of " + measure, keptAside.keptAside(fit), Metric.of(measure))) {
      add(fit.apply(fitted));
    }
  }

  /** The steps after the vectors: the weights of both measures, and then the threshold. */
  public void finish(double precision) {
    tryWeights(Measures.SENSE);
    tryWeights(Measures.DUPLICATE);
    buildInThreshold(precision);
  }

  /**
   * Moves the scores of {@code duplicate} so that 0.5 has this precision. Where the searches do not
   * show such a threshold, 0.5 flags as many as it did.
   */
  private void buildInThreshold(double precision) {
    if (!hasEnoughToGoBy()) {
      return;
    }

    keepThreshold();
    if (keptAside.cutOff(precision, FEWEST_FLAGS).isEmpty()) {
      notes.add(
          "Too little to go by for a threshold: none has a precision of %s with %d flags or more. 0.5 is as strict as it was."
              .formatted(precision, FEWEST_FLAGS));
      return;
    }
    notes.add("Built the threshold in: 0.5 is set for a precision of %s.".formatted(precision));
    changed = true;
    add(biasFor(precision, keptAside));
    keptAside = keptAside.keptAside(others -> biasFor(precision, others));
  }

  /** Keeps the verdict as strict as it was, whatever the steps did to its scale. */
  void keepThreshold() {
    if (changed) {
      PostModel bias = Reweighting.ofBias(shiftToFlagAsMany(keptAside), before);
      add(bias);
      keptAside = keptAside.plus(bias);
    }
  }

  /** Writes the lexicon with every step that was taken. */
  public void write(Path out) throws IOException {
    if (!changed) {
      LexiconArchive.convert(lexicon, out);
      return;
    }
    LexiconArchive archive = LexiconArchive.copyOf(lexicon);
    aligners.forEach(
        (name, weights) ->
            archive.put(ModelFile.nameOf(name), ModelFile.encode(weights).getBytes(UTF_8)));
    String weights = Reweighting.sum(PostModel.of(lexicon), change).encode();
    archive.put(PostModel.FILE, weights.getBytes(UTF_8)).write(out);
  }

  /** Prints what each step did, and ranking and verdict before and after. */
  public void print(PrintWriter out) {
    long count = before.judged().count();
    if (!hasEnoughToGoBy()) {
      out.printf(
          "Too little to go by: judging a change takes searches for %d known duplicates, and there"
              + " are %d. Nothing was changed.%n",
          FEWEST_DUPLICATES, count);
      return;
    }
    notes.forEach(out::println);
    out.println();
    ResultTable table =
        new ResultTable(String.format(Locale.ROOT, "On %,d searches, each kept aside", count));
    put("before", before, table);
    put("after", keptAside, table);
    table.print(out);
  }

  private static void put(String column, Trial trial, ResultTable table) {
    Point half = trial.curve().at(Measures.DUPLICATE_THRESHOLD);
    table.put("Ranking: nDCG@10", column, trial.ndcg());
    table.put("Verdict: average precision", column, trial.averagePrecision());
    table.put("Verdict: precision at 0.5", column, half.precision());
    table.put("Verdict: recall at 0.5", column, half.recall());
  }

  private boolean judge(String what, Trial trial, Metric metric) {
    boolean wins = hasEnoughToGoBy() && trial.chanceOfBeating(keptAside, metric.of) >= SURE;
    notes.add(
        "%s %s: %s %s with the old, %s with the new%s."
            .formatted(
                wins ? "Took the new" : "Kept the old",
                what,
                metric.label,
                text(metric.of.applyAsDouble(keptAside)),
                text(metric.of.applyAsDouble(trial)),
                wins ? "" : ", which is no clear win"));
    keptAside = wins ? trial : keptAside;
    changed |= wins;
    return wins;
  }

  private void add(PostModel more) {
    change = Reweighting.sum(change, more);
    fitted = fitted.plus(more);
  }

  private PostModel biasFor(double precision, Trial trial) {
    return Reweighting.ofBias(-trial.cutOff(precision, Calibration.FEWEST_FLAGS).orElse(0), before);
  }

  /** Copies are left out, since no shift moves them. */
  private double shiftToFlagAsMany(Trial trial) {
    double[] old = risingLogits(before);
    double[] now = risingLogits(trial);
    long flagged = DoubleStream.of(old).filter(logit -> logit >= 0).count();
    int rank = (int) Math.max(flagged, Calibration.FEWEST_FLAGS);
    return rank > Math.min(old.length, now.length)
        ? 0
        : old[old.length - rank] - now[now.length - rank];
  }

  private static double[] risingLogits(Trial trial) {
    return trial.flags().stream()
        .mapToDouble(Flag::score)
        .map(Search::logit)
        .filter(logit -> Math.abs(logit) < Search.CERTAIN)
        .sorted()
        .toArray();
  }

  private Trial trial(Lexicon with, Map<String, LearnedMeasure> weights) {
    List<Question> questions = before.outcomes().stream().map(Trial.Outcome::question).toList();
    return Trial.run(index, questions, Vocabulary.of(with, language), weights);
  }

  private static String text(double value) {
    return ResultTable.format(value);
  }

  private record Metric(String label, ToDoubleFunction<Trial> of) {
    static final Metric RANKING = new Metric("nDCG@10", Trial::ndcg);
    static final Metric VERDICT = new Metric("average precision", Trial::averagePrecision);

    static Metric of(String measure) {
      return measure.equals(Measures.SENSE) ? RANKING : VERDICT;
    }
  }
}
