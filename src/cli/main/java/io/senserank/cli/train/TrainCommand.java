package io.senserank.cli.train;

import io.senserank.SenseRank;
import io.senserank.cli.options.LexiconOption;
import io.senserank.cli.options.OutputFiles;
import io.senserank.cli.options.UnusedOptions;
import io.senserank.eval.tune.Training;
import io.senserank.eval.tune.Tuning;
import io.senserank.files.Pair;
import io.senserank.files.PairFile;
import io.senserank.files.UserFile;
import io.senserank.importers.archive.LexiconArchive;
import io.senserank.multistage.Model;
import io.senserank.multistage.MultistageAddOn;
import io.senserank.multistage.sentence.CoreNlp;
import io.senserank.multistage.sentence.Parser;
import io.senserank.similarity.measure.LearnedMeasure;
import io.senserank.similarity.measure.Measures;
import io.senserank.text.word.Vocabulary;
import io.senserank.train.multistage.MultistageTraining;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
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
      "Fits one measure to your pairs, and writes a lexicon.",
      "It keeps the old weights unless the new ones win on searches that it kept aside."
    })
public final class TrainCommand implements Callable<Integer> {
  /** The characters in a text for {@code multistage}, which parses all of it. */
  private static final int LONGEST_PARSED = 10_000;

  @Spec private CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "Pairs of texts or posts: all duplicates, or each with yes, no or a grade on one scale.")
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

  @Mixin private PairOptions pairs;
  @Mixin private LexiconOption start;

  @Override
  public Integer call() throws IOException {
    OutputFiles outputs = new OutputFiles();
    files.forEach(outputs::reading);
    outputs.reading(pairs.among()).check("--out", out);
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
    List<Pair> all = new ArrayList<>();
    for (Path path : files) {
      all.addAll(pairs.read(path));
    }
    Tuning tuning = Training.run(rank, all, pairs.others());
    tuning.write(out);
    tuning.print(spec.commandLine().getOut());
  }

  private void trainMultistage(Vocabulary vocabulary) throws IOException {
    UnusedOptions.refuse(spec, List.of("--among", "--unlabelled"), "is for sense and duplicate");
    // The models load at the first parse, so that bad pairs are refused at once.
    Parser parser = tokens -> CoreNlp.load().parser().parse(tokens);
    ByteArrayOutputStream model = new ByteArrayOutputStream();
    new MultistageTraining(vocabulary, parser, readLabelled())
        .fit(spec.commandLine().getOut())
        .write(model);
    LexiconArchive.copyOf(start.lexicon()).put(Model.FILE, model.toByteArray()).write(out);
  }

  private List<Pair> readLabelled() throws IOException {
    List<Pair> all = new ArrayList<>();
    for (Path path : files) {
      UserFile file = pairs.file(path);
      for (Pair pair : PairFile.readLabelled(file)) {
        if (Math.max(pair.first().length(), pair.second().length()) > LONGEST_PARSED) {
          throw file.problem(pair.line(), "a text has over " + LONGEST_PARSED + " characters");
        }
        all.add(pair);
      }
    }
    return all;
  }
}
