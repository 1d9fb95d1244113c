package io.senserank.cli.train;

import io.senserank.cli.options.ColumnOptions;
import io.senserank.cli.options.DuplicateOptions;
import io.senserank.cli.options.Ranges;
import io.senserank.eval.quality.Calibration;
import io.senserank.eval.quality.Calibration.CutOff;
import io.senserank.files.Entry;
import io.senserank.files.Pair;
import io.senserank.files.PairFile;
import io.senserank.files.UserFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
      description = "Pairs of texts: either all duplicates, or each labelled 1 or 0, yes or no.")
  private Path path;

  @Option(
      names = "--unlabelled",
      description = "Every pair is a duplicate, whatever other columns there are.")
  private boolean unlabelled;

  @Option(
      names = "--precision",
      paramLabel = "P",
      description = "The share of flags that must be right (default: ${DEFAULT-VALUE}).")
  private double precision = 0.9;

  @Option(
      names = "--among",
      paramLabel = "FILE",
      description = "For pairs that are all duplicates: the site's other questions.")
  private @Nullable Path among;

  @Mixin private ColumnOptions columns;
  @Mixin private DuplicateOptions options;

  @Override
  public Integer call() throws IOException {
    Ranges.check("--precision", precision, 0.01, 1.0);
    UserFile file = columns.file(path);
    List<Pair> pairs = unlabelled ? PairFile.read(file) : PairFile.readWithAnyLabels(file);
    pairs.forEach(pair -> check(pair, file));
    if (pairs.stream().noneMatch(CalibrateCommand::isDuplicate)) {
      throw file.problem("has no pair of duplicates");
    }
    Calibration calibration =
        pairs.stream().allMatch(CalibrateCommand::isDuplicate)
            ? ofDuplicates(pairs)
            : ofLabelled(pairs, file);
    Optional<CutOff> best = calibration.recommend(precision);
    PrintWriter out = spec.commandLine().getOut();
    out.println(CalibrationDrawing.table(calibration.cutOffs(), best));
    out.println(CalibrationDrawing.plot(calibration.cutOffs()));
    out.println(best.map(CalibrateCommand::advice).orElseGet(this::lackOfAdvice));
    return 0;
  }

  private Calibration ofLabelled(List<Pair> pairs, UserFile file) {
    if (among != null) {
      throw file.problem("has pairs labelled 0, and --among is for pairs that are all duplicates");
    }
    PrintWriter err = spec.commandLine().getErr();
    err.printf("Scoring %,d labelled pairs.%n", pairs.size());
    DuplicateOptions.noteLongTexts(
        pairs.stream().flatMap(pair -> Stream.of(pair.first(), pair.second())).toList(), err);
    return Calibration.ofLabelled(pairs, options.measure());
  }

  private Calibration ofDuplicates(List<Pair> pairs) throws IOException {
    List<String> others =
        among == null ? List.of() : columns.read(among).stream().map(Entry::text).toList();
    PrintWriter err = spec.commandLine().getErr();
    err.printf(
        "Asking the first text of %,d pairs, with and without its known duplicates.%n",
        pairs.size());
    return Calibration.ofDuplicates(
        pairs, others, texts -> options.find(texts, Calibration.LOWEST_HUNDREDTH / 100f, err));
  }

  private static void check(Pair pair, UserFile file) {
    if (!isDuplicate(pair) && pair.label().orElseThrow() != 0) {
      throw file.problem(
          pair.line(), "the label is not 1 or 0; if every pair is a duplicate, add --unlabelled");
    }
    if (pair.first().isBlank() || pair.second().isBlank()) {
      throw file.problem(pair.line(), "a text is missing");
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

  private String lackOfAdvice() {
    return "No threshold reaches a precision of "
        + precision
        + ". Lower --precision, or fit the measure to these pairs with 'senserank train'.";
  }
}
