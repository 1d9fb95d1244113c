package io.senserank.cli.train;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.senserank.SenseRank;
import io.senserank.cli.options.EncodingOption;
import io.senserank.cli.options.LexiconOption;
import io.senserank.cli.options.OutputFiles;
import io.senserank.eval.quality.PrecisionRecall;
import io.senserank.files.Pair;
import io.senserank.files.PairFile;
import io.senserank.files.UserFile;
import io.senserank.importers.archive.LexiconArchive;
import io.senserank.multistage.Model;
import io.senserank.multistage.MultistageAddOn;
import io.senserank.multistage.sentence.CoreNlp;
import io.senserank.multistage.sentence.Parser;
import io.senserank.search.index.Limits;
import io.senserank.similarity.measure.LearnedMeasure;
import io.senserank.similarity.measure.Measures;
import io.senserank.similarity.measure.ModelFile;
import io.senserank.text.word.Vocabulary;
import io.senserank.train.measure.UserTraining;
import io.senserank.train.measure.UserTraining.Trial;
import io.senserank.train.multistage.MultistageTraining;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "train",
    description = {
      "Fits a measure to your labelled pairs, reports on a fifth that it kept aside, and writes a lexicon.",
      "A field takes it with a core reload and no reindexing."
    })
public final class TrainCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "Pairs of texts, each with a label: yes or no, or a grade on any one scale.")
  private List<Path> files;

  @Option(names = "--out", required = true, paramLabel = "PATH", description = "The new lexicon.")
  private Path out;

  @Option(
      names = "--measure",
      paramLabel = "M",
      description = "sense (the default), duplicate or multistage.")
  private String measure = Measures.SENSE;

  @Option(
      names = "--language",
      paramLabel = "L",
      description = "The language of the texts (default: ${DEFAULT-VALUE}).")
  private String language = "en";

  @Mixin private LexiconOption start;
  @Mixin private EncodingOption encoding;

  @Override
  public Integer call() throws IOException {
    OutputFiles outputs = new OutputFiles();
    files.forEach(outputs::reading);
    outputs.check("--out", out);
    SenseRank rank = start.senseRank().withLanguages(language, language);
    if (measure.equals(MultistageAddOn.NAME)) {
      trainMultistage(rank.comparison().ofText());
    } else {
      trainNetwork(rank.withMeasure(measure));
    }
    spec.commandLine().getOut().println("Wrote " + out);
    return ExitCode.OK;
  }

  private void trainNetwork(SenseRank rank) throws IOException {
    if (!(rank.comparison().measure() instanceof LearnedMeasure)) {
      throw new IllegalArgumentException("the measure " + measure + " has no weights to train");
    }
    List<Pair> pairs = read();
    UserTraining.Result result = UserTraining.run(rank, measure.equals(Measures.DUPLICATE), pairs);
    report(result.keptAside());
    write(ModelFile.nameOf(measure), ModelFile.encode(result.measure()).getBytes(UTF_8));
  }

  private void trainMultistage(Vocabulary vocabulary) throws IOException {
    // The models load at the first parse, so that bad pairs are refused at once.
    Parser parser = tokens -> CoreNlp.load().parser().parse(tokens);
    ByteArrayOutputStream model = new ByteArrayOutputStream();
    new MultistageTraining(vocabulary, parser, read())
        .fit(spec.commandLine().getOut())
        .write(model);
    write(Model.FILE, model.toByteArray());
  }

  private void write(String name, byte[] model) throws IOException {
    LexiconArchive.copyOf(start.lexicon()).put(name, model).write(out);
  }

  private List<Pair> read() throws IOException {
    List<Pair> pairs = new ArrayList<>();
    for (Path path : files) {
      UserFile file = encoding.file(path);
      for (Pair pair : PairFile.readLabelled(file)) {
        if (Math.max(pair.first().length(), pair.second().length()) > Limits.QUERY_CHARACTERS) {
          throw file.problem(
              pair.line(), "a text has over " + Limits.QUERY_CHARACTERS + " characters");
        }
        pairs.add(pair);
      }
    }
    return pairs;
  }

  private void report(List<Trial> trials) {
    boolean graded = trials.stream().anyMatch(trial -> trial.label() > 0 && trial.label() < 1);
    double before =
        graded ? pearson(trials, Trial::before) : averagePrecision(trials, Trial::before);
    double after = graded ? pearson(trials, Trial::after) : averagePrecision(trials, Trial::after);
    PrintWriter report = spec.commandLine().getOut();
    report.printf(
        Locale.ROOT,
        "%s on the %,d pairs kept aside: %.3f before, %.3f after.%n",
        graded ? "Pearson" : "Average precision",
        trials.size(),
        before,
        after);
    if (!(after > before)) {
      report.println(
          "Training did not help on those pairs: keep the lexicon that you have, or label more.");
    }
  }

  private static double pearson(List<Trial> trials, ToDoubleFunction<Trial> score) {
    return new PearsonsCorrelation()
        .correlation(
            trials.stream().mapToDouble(Trial::label).toArray(),
            trials.stream().mapToDouble(score).toArray());
  }

  private static double averagePrecision(List<Trial> trials, ToDoubleFunction<Trial> score) {
    List<PrecisionRecall.Flag> flags =
        trials.stream()
            .map(t -> new PrecisionRecall.Flag(score.applyAsDouble(t), t.label() == 1))
            .toList();
    return new PrecisionRecall(flags, flags.stream().filter(PrecisionRecall.Flag::right).count())
        .averagePrecision();
  }
}
