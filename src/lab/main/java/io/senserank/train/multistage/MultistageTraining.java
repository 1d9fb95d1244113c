package io.senserank.train.multistage;

import io.senserank.files.Pair;
import io.senserank.files.Progress;
import io.senserank.multistage.Model;
import io.senserank.multistage.MultistageAddOn;
import io.senserank.multistage.Regression;
import io.senserank.multistage.feature.SentencePair;
import io.senserank.multistage.feature.Thresholds;
import io.senserank.multistage.sentence.Idf;
import io.senserank.multistage.sentence.Parser;
import io.senserank.multistage.sentence.Reader;
import io.senserank.multistage.sentence.Sentence;
import io.senserank.text.token.StoredText;
import io.senserank.text.token.Tokenizer;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Vocabulary;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import me.tongfei.progressbar.ProgressBar;

/** Fits the measure {@code multistage} to labelled pairs. The same pairs give the same model. */
public final class MultistageTraining {
  static final int FEWEST_PAIRS = 50;

  /** LIBSVM's time grows with the square of this, and the time of a score in step with it. */
  static final int MOST_PAIRS = 20_000;

  private record Parsed(Sentence first, Sentence second) {}

  private final List<Parsed> parsed = new ArrayList<>();
  private final Idf idf;
  private final double[] labels;

  /**
   * Parses the pairs. Their lowest label stands for unrelated texts, the highest for equivalent.
   *
   * @throws IllegalArgumentException if the pairs are too few or too many, or all alike
   */
  public MultistageTraining(Vocabulary english, Parser parser, List<Pair> pairs) {
    MultistageAddOn.checkLanguage(english.language());
    List<Pair> usable = new ArrayList<>(pairs);
    usable.removeIf(pair -> !isOnePassage(pair.first()) || !isOnePassage(pair.second()));
    if (usable.size() < FEWEST_PAIRS || usable.size() > MOST_PAIRS) {
      throw new IllegalArgumentException(
          "multistage learns from %d to %d pairs of texts that have 1 to %d words, and there are %d"
              .formatted(FEWEST_PAIRS, MOST_PAIRS, StoredText.MOST_TOKENS, usable.size()));
    }
    Collections.shuffle(usable, new Random(1));
    labels = onThePapersScale(usable.stream().mapToDouble(p -> p.label().orElseThrow()).toArray());
    idf =
        DocumentFrequencies.of(
            english, usable.stream().flatMap(p -> Stream.of(p.first(), p.second())));
    Reader reader = new Reader(english, parser, idf);
    try (ProgressBar progress = Progress.of("Parsing", usable.size())) {
      for (Pair pair : usable) {
        parsed.add(
            new Parsed(
                reader.read(Passage.allOf(StoredText.of(pair.first()), english).get(0)),
                reader.read(Passage.allOf(StoredText.of(pair.second()), english).get(0))));
        progress.step();
      }
    }
  }

  /** Chooses the settings on a development split, reports on it, and then fits all the pairs. */
  public Model fit(PrintWriter report) {
    report.printf(
        "Learning from the %d pairs whose texts have 1 to %d words.%n",
        parsed.size(), StoredText.MOST_TOKENS);
    GridSearch search = new GridSearch(labels);
    Thresholds thresholds = search.bestThresholds(this::features);
    List<float[]> features = features(thresholds);
    Svr svr = search.bestSvr(features);
    report.printf(
        "Chosen: C=%s g=%s p=%s, alignment above %s, expansion above %s.%n",
        svr.cost(), svr.gamma(), svr.epsilon(), thresholds.alignment(), thresholds.expansion());
    search.report(svr, features, report);
    report.flush();
    return new Model(idf, thresholds, svr.fit(features, labels));
  }

  private List<float[]> features(Thresholds thresholds) {
    return parsed.stream()
        .map(pair -> new SentencePair(pair.first(), pair.second(), thresholds).values())
        .toList();
  }

  private static boolean isOnePassage(String text) {
    return StoredText.passagesOf(Tokenizer.tokens(text)).size() == 1;
  }

  private static double[] onThePapersScale(double[] labels) {
    DoubleSummaryStatistics range = Arrays.stream(labels).summaryStatistics();
    double width = range.getMax() - range.getMin();
    if (width == 0) {
      throw new IllegalArgumentException(
          "every pair has the label " + range.getMin() + ": add pairs with another");
    }
    return Arrays.stream(labels)
        .map(label -> Regression.EQUIVALENT * (label - range.getMin()) / width)
        .toArray();
  }
}
