package io.senserank.cli.lexicon;

import io.senserank.files.WholeFile;
import io.senserank.importers.archive.LexiconArchive;
import io.senserank.lexicon.LexiconFormat;
import io.senserank.lexicon.Lexicons;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "convert",
    description = {
      "Rewrites a lexicon of an earlier release so that every supported Solr reads it.",
      "Its scores and its version stay the same."
    })
final class LexiconConvertCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "LEXICON", description = "The lexicon to convert.")
  private Path old;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "PATH",
      description = "The file to write, which may be the same.")
  private Path out;

  @Override
  public Integer call() throws IOException {
    WholeFile.checkWritable(out);
    LexiconArchive.convert(Lexicons.inUserCache().open(old), out);
    spec.commandLine().getOut().println("Wrote " + out + " in format " + LexiconFormat.VERSION);
    return ExitCode.OK;
  }
}
