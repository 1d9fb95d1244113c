package io.senserank.cli.train;

import io.senserank.Post;
import io.senserank.cli.options.DuplicateOptions;
import io.senserank.cli.options.Ranges;
import io.senserank.cli.options.VerdictOption;
import io.senserank.eval.tune.Calibration;
import io.senserank.eval.tune.Calibration.CutOff;
import io.senserank.files.Pair;
import io.senserank.files.UserFile;
import io.senserank.similarity.measure.Comparison;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "calibrate",
    description = "Recommends a threshold for duplicates, from those that a site knows of.")
public final class CalibrateCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "FILE",
      description =
          "Pairs of texts or posts: either all duplicates, or each labelled 1 or 0, yes or no.")
  private Path path;

  @Option(
      names = "--precision",
      paramLabel = "P",
      description = "The share of flags that must be right (default: ${DEFAULT-VALUE}).")
  private double precision = 0.9;

  @Mixin private PairOptions input;
  @Mixin private VerdictOption verdict;
  @Mixin private DuplicateOptions options;

  @Override
  public Integer call() throws IOException {
    Ranges.check("--precision", precision, 0.01, 1.0);
    UserFile file = input.file(path);
    List<Pair> pairs = input.read(path);
    pairs.forEach(pair -> check(pair, file));
    if (pairs.stream().noneMatch(CalibrateCommand::isDuplicate)) {
      throw file.problem("has no pair of duplicates");
    }
    Calibration calibration = calibrate(pairs);
    Optional<CutOff> best = calibration.recommend(precision);
    PrintWriter out = spec.commandLine().getOut();
    out.println(CalibrationDrawing.table(calibration.cutOffs(), best));
    out.println(CalibrationDrawing.plot(calibration.cutOffs()));
    out.println(best.map(CalibrateCommand::advice).orElseGet(() -> lackOfAdvice(calibration)));
    return 0;
  }

  private Calibration calibrate(List<Pair> pairs) throws IOException {
    List<Post> others = input.others();
    Comparison duplicate = options.measure().withMeasure(verdict.name()).comparison();
    PrintWriter err = spec.commandLine().getErr();
    if (pairs.stream().allMatch(CalibrateCommand::isDuplicate)) {
      err.printf(
          "Asking the first post of %,d pairs, with and without its known duplicates.%n",
          pairs.size());
      return Calibration.ofDuplicates(pairs, others, duplicate);
    }
    err.printf("Scoring %,d labelled pairs.%n", pairs.size());
    return Calibration.ofLabelled(pairs, others, duplicate);
  }

  private static void check(Pair pair, UserFile file) {
    if (!isDuplicate(pair) && pair.label().orElseThrow() != 0) {
      throw file.problem(
          pair.line(), "the label is not 1 or 0; if every pair is a duplicate, add --unlabelled");
    }
  }

  private static boolean isDuplicate(Pair pair) {
    return pair.label().orElse(1) == 1;
  }

  private static String advice(CutOff best) {
    return String.format(
        Locale.ROOT,
        """
        Recommended threshold: %1$.2f, with precision %2$.3f and recall %3$.3f.
        With %4$,d flagged, the true precision is likely to be at least %5$.2f.
        Use it as sense.minScore=%1$.2f, as the posting check's minScore, or as dedupe --threshold %1$.2f.\
        """,
        best.threshold(),
        best.precision(),
        best.recall(),
        best.flagged(),
        best.leastPrecision());
  }

  private String lackOfAdvice(Calibration calibration) {
    if (calibration.hasTooLittleToGoBy(precision)) {
      return "Too little to go by: the cut-offs with a precision of %s flag fewer than %d. Keep your threshold, give more duplicates, or lower --precision."
          .formatted(precision, Calibration.FEWEST_FLAGS);
    }
    return "No threshold reaches a precision of "
        + precision
        + ". Lower --precision, or fit the measure to your posts with 'senserank tune'.";
  }
}
