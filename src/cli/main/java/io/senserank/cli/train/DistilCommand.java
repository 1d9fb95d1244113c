package io.senserank.cli.train;

import io.senserank.embedding.Encoder;
import io.senserank.files.UserFile;
import io.senserank.files.WholeFile;
import io.senserank.train.vectors.Distillation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "distil", description = "Rebuilds the bundled word vectors from open text.")
public final class DistilCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(arity = "1..*", paramLabel = "FILE", description = "One text a line.")
  private List<Path> files;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "PATH",
      description = "The table to write.")
  private Path out;

  @Option(
      names = "--cache",
      required = true,
      paramLabel = "DIR",
      description = "Where embeddings are kept for the next run: 1.5 KB a text.")
  private Path cache;

  @Option(
      names = "--questions",
      paramLabel = "N",
      description = "Questions to generate from the texts' phrases (default: ${DEFAULT-VALUE}).")
  private int questions = 400_000;

  @Override
  public Integer call() throws IOException {
    if (questions < 0) {
      throw new IllegalArgumentException("--questions must be 0 or more, not " + questions);
    }
    WholeFile.checkWritable(out);
    List<List<String>> sources = new ArrayList<>();
    for (Path file : files) {
      List<String> texts = new UserFile(file).text().lines().filter(s -> !s.isBlank()).toList();
      if (texts.isEmpty()) {
        throw new IllegalArgumentException(file + " holds no text");
      }
      sources.add(texts);
    }
    try (Encoder encoder = Encoder.quantised()) {
      double agreement = new Distillation(encoder, cache).run(sources, questions, out);
      spec.commandLine()
          .getOut()
          .printf(Locale.ROOT, "Wrote %s. Agreement with the encoder: %.3f%n", out, agreement);
    }
    return ExitCode.OK;
  }
}
