package io.senserank.cli.train;

import io.senserank.cli.options.LexiconOption;
import io.senserank.embedding.Encoder;
import io.senserank.eval.tune.ShippedDeepModel;
import io.senserank.eval.tune.ShippedPostModel;
import io.senserank.files.WholeFile;
import io.senserank.lexicon.Lexicons;
import io.senserank.train.measure.Ablation;
import io.senserank.train.measure.AcrossMeasures;
import io.senserank.train.measure.ShippedMeasures;
import io.senserank.train.translation.TranslationFit;
import io.senserank.train.vectors.QuestionVectors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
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
public final class RefitCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "DATA", description = "The folder that holds sts/train and questions.")
  private Path data;

  @Option(names = "--out", paramLabel = "DIR", description = "Where to write the fitted files.")
  private @Nullable Path out;

  @Option(
      names = "--part",
      paramLabel = "P",
      description = {
        "weights (the default), posts, deep, vectors, across or translations.",
        "The last two need a --lexicon built with --unrestricted --language es,ar,tr."
      })
  private String part = "weights";

  @Option(names = "--ablation", description = "Print what each kind of evidence adds to sense.")
  private boolean ablation;

  @Option(
      names = "--without",
      paramLabel = "SITE",
      description = "A site of posts/train to leave out of the part posts, so as to measure on it.")
  private Set<String> without = new HashSet<>();

  @Mixin private LexiconOption lexicon;

  @Override
  public Integer call() throws IOException {
    if (out == null && !ablation) {
      throw new IllegalArgumentException("give --out DIR, --ablation or both");
    }
    if (out != null) {
      WholeFile.checkWritable(out.resolve(part));
      fit(out);
    }
    if (ablation) {
      Ablation.run(data, lexicon.senseRank(), spec.commandLine().getOut());
    }
    return ExitCode.OK;
  }

  private void fit(Path folder) throws IOException {
    switch (part) {
      case "weights" -> ShippedMeasures.fit(data, lexicon.lexicon(), folder);
      case "posts" -> ShippedPostModel.fit(data, lexicon.lexicon(), without, folder);
      case "deep" ->
          ShippedDeepModel.fit(
              data,
              lexicon.lexicon(),
              without,
              Lexicons.inUserCache().cache().resolve("embeddings"),
              folder);
      case "across" -> AcrossMeasures.fit(data, lexicon.lexicon(), folder);
      case "translations" -> TranslationFit.fit(data, lexicon.lexicon(), folder);
      case "vectors" -> {
        try (Encoder encoder = Encoder.quantised()) {
          QuestionVectors.fit(data, lexicon.lexicon(), encoder, folder);
        }
      }
      default ->
          throw new IllegalArgumentException(
              "unknown part '"
                  + part
                  + "'; choose weights, posts, deep, vectors, across or translations");
    }
  }
}
