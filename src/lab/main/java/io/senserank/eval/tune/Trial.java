package io.senserank.eval.tune;

import io.senserank.eval.quality.PrecisionRecall;
import io.senserank.eval.quality.PrecisionRecall.Flag;
import io.senserank.files.Progress;
import io.senserank.similarity.measure.Comparison;
import io.senserank.similarity.measure.LearnedMeasure;
import io.senserank.similarity.measure.Measure;
import io.senserank.similarity.measure.Measures;
import io.senserank.similarity.post.PostModel;
import io.senserank.similarity.post.PostModel.Use;
import io.senserank.text.word.Vocabulary;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import me.tongfei.progressbar.ProgressBar;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** A site's questions, and what one lexicon found for each. */
record Trial(List<Outcome> outcomes) {
  private static final int FOLDS = 5;
  private static final int RESAMPLES = 200;

  /** A cut-off lies halfway to the next flag, but at most these log-odds below the last one. */
  private static final double WIDEST_MARGIN = 3;

  /**
   * What was found for one question.
   *
   * @param ranking by {@code sense}
   * @param verdict by {@code duplicate}
   * @param asNew the same with its duplicates hidden, so that any flag is wrong
   */
  record Outcome(Question question, Search ranking, Search verdict, Search asNew) {
    Outcome plus(PostModel change) {
      return new Outcome(
          question,
          ranking.plus(change, Use.SENSE),
          verdict.plus(change, Use.DUPLICATE),
          asNew.plus(change, Use.DUPLICATE));
    }
  }

  /** Without {@code sense}, only the verdicts are sought. */
  static Trial run(
      SiteIndex index, List<Question> questions, @Nullable Comparison sense, Comparison duplicate) {
    try (ProgressBar progress = Progress.of("Searching", questions.size())) {
      return new Trial(
          questions.parallelStream()
              .map(
                  question -> {
                    progress.step();
                    return Uncheck.get(() -> ask(question, index, sense, duplicate));
                  })
              .toList());
    }
  }

  /** By the two measures of a lexicon, with the aligner's weights replaced where given by name. */
  static Trial run(
      SiteIndex index,
      List<Question> questions,
      Vocabulary words,
      Map<String, LearnedMeasure> aligners) {
    Function<String, Comparison> comparison =
        name -> {
          Measure measure = aligners.getOrDefault(name, LearnedMeasure.of(name, words.lexicon()));
          return new Comparison(name, measure, words, words, /* partial= */ false);
        };
    return run(
        index, questions, comparison.apply(Measures.SENSE), comparison.apply(Measures.DUPLICATE));
  }

  private static Outcome ask(
      Question question, SiteIndex index, @Nullable Comparison sense, Comparison duplicate)
      throws IOException {
    Search asNew = index.search(question, duplicate, question.cluster());
    if (question.duplicates() == 0) {
      return new Outcome(question, Search.NONE, Search.NONE, asNew);
    }
    return new Outcome(
        question,
        sense == null ? Search.NONE : index.search(question, sense, Set.of()),
        index.search(question, duplicate, Set.of()),
        asNew);
  }

  /** The outcomes of the questions that have known duplicates. */
  Stream<Outcome> judged() {
    return outcomes.stream().filter(outcome -> outcome.question.duplicates() > 0);
  }

  double ndcg() {
    return judged().mapToDouble(o -> o.ranking.ndcg(o.question.duplicates())).average().orElse(0);
  }

  List<Flag> flags() {
    return judged().flatMap(o -> Stream.of(o.verdict.flag(), o.asNew.flag())).toList();
  }

  PrecisionRecall curve() {
    return new PrecisionRecall(flags(), judged().count());
  }

  /**
   * The log-odds from which flags have the most recall at this precision. New weights may crowd the
   * scores close to 0 or 1, where {@link Calibration}'s hundredths cannot part them.
   */
  OptionalDouble cutOff(double precision, int fewestFlags) {
    List<Flag> flags =
        flags().stream().sorted(Comparator.comparingDouble(Flag::score).reversed()).toList();
    OptionalDouble best = OptionalDouble.empty();
    int right = 0;
    int mostRight = 0;
    for (int count = 1; count < flags.size(); count++) {
      right += flags.get(count - 1).right() ? 1 : 0;
      double last = Search.logit(flags.get(count - 1).score());
      double gap = last - Search.logit(flags.get(count).score());
      boolean canCut = gap > 0 && Math.abs(last) < Search.CERTAIN;
      if (canCut && count >= fewestFlags && right > mostRight && right >= precision * count) {
        mostRight = right;
        best = OptionalDouble.of(last - Math.min(WIDEST_MARGIN, gap / 2));
      }
    }
    return best;
  }

  /** How good the verdict is over all thresholds. */
  double averagePrecision() {
    return curve().averagePrecision();
  }

  /** The same trial if the change were added to the weights. */
  Trial plus(PostModel change) {
    return new Trial(outcomes.stream().map(outcome -> outcome.plus(change)).toList());
  }

  /** Each outcome under a change that was fitted without its cluster, by cross-validation. */
  Trial keptAside(Function<Trial, PostModel> fit) {
    Map<Integer, Integer> foldOfCluster = new HashMap<>();
    int[] folds =
        outcomes.stream()
            .map(outcome -> Collections.min(outcome.question.cluster()))
            .mapToInt(first -> foldOfCluster.computeIfAbsent(first, c -> foldOfCluster.size()))
            .map(cluster -> cluster % FOLDS)
            .toArray();
    List<PostModel> changes = new ArrayList<>();
    for (int fold = 0; fold < FOLDS; fold++) {
      int aside = fold;
      changes.add(fit.apply(only(IntStream.range(0, folds.length).filter(i -> folds[i] != aside))));
    }
    return new Trial(
        IntStream.range(0, folds.length)
            .mapToObj(i -> outcomes.get(i).plus(changes.get(folds[i])))
            .toList());
  }

  /**
   * How sure it is that this beats another trial of the same questions: the share of bootstrap
   * samples in which its metric is higher.
   */
  double chanceOfBeating(Trial other, ToDoubleFunction<Trial> metric) {
    Random random = new Random(1);
    int wins = 0;
    for (int i = 0; i < RESAMPLES; i++) {
      int[] sample = random.ints(outcomes.size(), 0, outcomes.size()).toArray();
      double own = metric.applyAsDouble(only(IntStream.of(sample)));
      wins += own > metric.applyAsDouble(other.only(IntStream.of(sample))) ? 1 : 0;
    }
    return (double) wins / RESAMPLES;
  }

  Trial only(IntStream places) {
    return new Trial(places.mapToObj(outcomes::get).toList());
  }
}
