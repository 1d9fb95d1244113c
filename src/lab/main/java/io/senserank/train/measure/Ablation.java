package io.senserank.train.measure;

import io.senserank.SenseRank;
import io.senserank.similarity.evidence.Feature;
import io.senserank.similarity.measure.Comparison;
import io.senserank.similarity.measure.Measures;
import io.senserank.text.token.StoredText;
import io.senserank.train.measure.LossTerm.Group;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;

/**
 * Refits {@code sense} with more and more kinds of evidence, and measures each fit on a part of the
 * training files that it never saw: STS 2015, and a quarter of the searches and the contrasts.
 */
public final class Ablation {
  private record Step(String name, Predicate<Feature> adds) {}

  private static final int STS_2015_FILES = 5;
  private static final List<Step> STEPS =
      List.of(
          new Step("the kernel over all kinds of link", Feature.KERNEL::equals),
          step("+ word weights", "same words", "aligned words", "unmatched words", "length"),
          step(
              "+ nearest words, and links by kind",
              "nearest words",
              "senses",
              "derivations",
              "neighbour overlap"),
          step("+ summed vectors", "word vectors"),
          step(
              "+ names, numbers, opposites, negation", "names", "numbers", "opposites", "negation"),
          step("+ function and question words", "function words", "question word"),
          step("+ word order and direction", "word order", "direction"));

  private Ablation() {}

  /** Prints a Markdown table. */
  public static void run(Path data, SenseRank rank, PrintWriter out) throws IOException {
    TrainingData all = TrainingData.read(data, rank, false);
    out.println(
        "| Evidence | Pearson | Mean reciprocal rank | Rewording first |\n|---|---|---|---|");
    report("the paper's `kernel`", rank.withMeasure("kernel").comparison(), all, out);
    Set<Feature> shown = EnumSet.noneOf(Feature.class);
    for (Step step : STEPS) {
      EnumSet.allOf(Feature.class).stream().filter(step.adds()).forEach(shown::add);
      report(step.name(), fit(all, shown, false, rank), all, out);
    }
    report("+ a weight for each omitted word", fit(all, shown, true, rank), all, out);
  }

  private static Step step(String name, String... groups) {
    return new Step(name, feature -> List.of(groups).contains(feature.group()));
  }

  private static Comparison fit(
      TrainingData all, Set<Feature> shown, boolean lemmas, SenseRank rank) {
    List<Group> graded = all.graded().subList(0, all.graded().size() - STS_2015_FILES);
    TrainingData taught =
        new TrainingData(graded, quarters(all.searches(), false), quarters(all.contrasts(), false))
            .only(shown, lemmas);
    Comparison base = rank.comparison();
    return new Comparison(
        Measures.SENSE, ShippedMeasures.sense(taught), base.ofQuery(), base.ofText(), false);
  }

  private static List<Group> quarters(List<Group> groups, boolean heldOut) {
    return IntStream.range(0, groups.size())
        .filter(i -> (i % 4 == 0) == heldOut)
        .mapToObj(groups::get)
        .toList();
  }

  private static void report(
      String name, Comparison comparison, TrainingData all, PrintWriter out) {
    List<Group> graded =
        all.graded().subList(all.graded().size() - STS_2015_FILES, all.graded().size());
    out.printf(
        Locale.ROOT,
        "| %s | %.3f | %.3f | %.3f |%n",
        name,
        mean(graded, group -> pearson(group, comparison)),
        mean(quarters(all.searches(), true), group -> 1.0 / rank(group, comparison)),
        mean(quarters(all.contrasts(), true), group -> rank(group, comparison) == 1 ? 1 : 0));
    out.flush();
  }

  private static double mean(List<Group> groups, ToDoubleFunction<Group> figure) {
    return groups.stream().mapToDouble(figure).average().orElseThrow();
  }

  private static double pearson(Group group, Comparison comparison) {
    double[] grades = group.targets().stream().mapToDouble(grade -> grade).toArray();
    return new PearsonsCorrelation().correlation(scores(group, comparison), grades);
  }

  /** The place of the best right answer; a tie goes against it. */
  private static long rank(Group group, Comparison comparison) {
    double[] scores = scores(group, comparison);
    double best =
        IntStream.range(0, scores.length)
            .filter(i -> group.targets().get(i) == 1)
            .mapToDouble(i -> scores[i])
            .max()
            .orElseThrow();
    return 1
        + IntStream.range(0, scores.length)
            .filter(i -> group.targets().get(i) == 0 && scores[i] >= best)
            .count();
  }

  private static double[] scores(Group group, Comparison comparison) {
    return group.examples().stream()
        .mapToDouble(
            e -> comparison.against(StoredText.of(e.query())).score(StoredText.of(e.text())))
        .toArray();
  }
}
