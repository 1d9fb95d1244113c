package io.senserank.cli;

import io.senserank.train.ShippedMeasures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "refit", description = "Reproduces the bundled weights of sense and duplicate.")
final class RefitCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DATA", description = "The folder that holds sts/train and questions.")
  private Path data;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Where to write the model files.")
  private Path out;

  @Mixin private LexiconOption lexicon;

  @Override
  public Integer call() throws IOException {
    ShippedMeasures.fit(data, lexicon.senseRank(), out);
    return ExitCode.OK;
  }
}
