package io.senserank.cli.lexicon;

import io.senserank.cli.options.EncodingOption;
import io.senserank.cli.options.LexiconOption;
import io.senserank.importers.LexiconBuilder;
import io.senserank.lexicon.Lexicons;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "build", description = "Writes a lexicon with more languages, or your own words.")
final class LexiconBuildCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "FILE",
      description =
          "Solr synonyms, a wordnet (OMW tab or WN-LMF), a lemma list, a dictd dictionary, PPDB,"
              + " word2vec or GloVe vectors, or a BabelNet export; any may be gzipped.")
  private List<Path> files = List.of();

  @Option(names = "--out", required = true, paramLabel = "PATH", description = "The file to write.")
  private Path out;

  @Option(
      names = {"--language", "--languages"},
      split = ",",
      paramLabel = "L",
      description = "Languages to add. For es, ar and tr, Maven fetches their morphology.")
  private List<String> languages = List.of();

  @Option(
      names = "--unrestricted",
      description = "Use no weights or translations that were fitted on non-commercial data.")
  private boolean unrestricted;

  @Mixin private LexiconOption base;
  @Mixin private EncodingOption encoding;

  @Override
  public Integer call() throws IOException {
    PrintWriter report = spec.commandLine().getOut();
    new LexiconBuilder(
            base.lexicon(),
            Lexicons.inUserCache().cache().resolve("downloads"),
            unrestricted,
            line -> {
              report.println(line);
              report.flush();
            },
            spec.commandLine().getErr()::println)
        .build(languages, files.stream().map(encoding::file).toList(), out);
    return ExitCode.OK;
  }
}
