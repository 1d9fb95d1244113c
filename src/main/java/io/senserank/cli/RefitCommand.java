package io.senserank.cli;

import io.senserank.train.Ablation;
import io.senserank.train.ShippedMeasures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "refit", description = "Reproduces the bundled weights of sense and duplicate.")
final class RefitCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "DATA", description = "The folder that holds sts/train and questions.")
  private Path data;

  @Option(names = "--out", paramLabel = "DIR", description = "Where to write the model files.")
  private @Nullable Path out;

  @Option(names = "--ablation", description = "Print what each kind of evidence adds to sense.")
  private boolean ablation;

  @Mixin private LexiconOption lexicon;

  @Override
  public Integer call() throws IOException {
    if (out == null && !ablation) {
      throw new IllegalArgumentException("give --out DIR, --ablation or both");
    }
    if (out != null) {
      ShippedMeasures.fit(data, lexicon.senseRank(), out);
    }
    if (ablation) {
      Ablation.run(data, lexicon.senseRank(), spec.commandLine().getOut());
    }
    return ExitCode.OK;
  }
}
