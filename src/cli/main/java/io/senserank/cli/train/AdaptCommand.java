package io.senserank.cli.train;

import com.google.common.base.Stopwatch;
import io.senserank.Post;
import io.senserank.cli.options.LexiconOption;
import io.senserank.cli.options.OutputFiles;
import io.senserank.cli.options.TextSource;
import io.senserank.embedding.Encoder;
import io.senserank.files.Entry;
import io.senserank.lexicon.Lexicon;
import io.senserank.train.vectors.Adaptation;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "adapt",
    description = {
      "Fits the word vectors to your own English texts, with no labels, and writes a lexicon.",
      "A collection can switch to it without reindexing."
    })
public final class AdaptCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private TextSource source;
  @Mixin private LexiconOption start;

  @Option(names = "--out", required = true, paramLabel = "PATH", description = "The new lexicon.")
  private Path out;

  @Option(
      names = "--sample",
      paramLabel = "N",
      description = "Fit to at most N posts, chosen at random (default: ${DEFAULT-VALUE}).")
  private int sampleSize = Adaptation.USUAL_SAMPLE;

  @Override
  public Integer call() throws IOException {
    if (sampleSize < 1) {
      throw new IllegalArgumentException("--sample must be at least 1, not " + sampleSize);
    }
    new OutputFiles().reading(source.file()).check("--out", out);
    Stopwatch stopwatch = Stopwatch.createStarted();
    List<Post> posts = source.read().stream().map(Entry::post).toList();
    Lexicon lexicon = start.lexicon();
    try (Encoder encoder = Encoder.quantised()) {
      print(Adaptation.run(lexicon, posts, sampleSize, encoder, out), stopwatch.elapsed());
    }
    return ExitCode.OK;
  }

  private void print(Adaptation.Report report, Duration elapsed) {
    spec.commandLine()
        .getOut()
        .printf(
            Locale.ROOT,
            """
            Fitted to %,d texts, and added %,d words.
            Agreement with the encoder on those texts: %.3f before, %.3f after.
            Wrote %s in %.1f s, of which embedding took %.1f s.
            """,
            report.texts(),
            report.newWords(),
            report.agreementBefore(),
            report.agreementAfter(),
            out,
            elapsed.toMillis() / 1000.0,
            report.embedding().toMillis() / 1000.0);
  }
}
