package io.senserank.cli.lexicon;

import io.senserank.cli.options.CollectionLexicons;
import io.senserank.cli.options.SolrOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "switch",
    description = {
      "Has a running collection use another lexicon, without a reload.",
      "Copy the file to every node first."
    })
final class LexiconSwitchCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private SolrOptions solr;

  @Parameters(
      arity = "0..1",
      paramLabel = "LEXICON",
      description =
          "The file on the nodes, as a field type would name it. Without it, the nodes read their"
              + " present files again.")
  private @Nullable String file;

  @Option(names = "--bundled", description = "Switch to the lexicon in the plugin jar.")
  private boolean bundled;

  @Option(
      names = "--field-type",
      paramLabel = "NAME",
      description = "Switch only this field type, or sense_rerank. May be repeated.")
  private List<String> names = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    if (bundled && file != null) {
      throw new IllegalArgumentException("give either a file or --bundled");
    }
    new CollectionLexicons(solr).switchTo(bundled ? "" : file, names, spec.commandLine().getOut());
    return ExitCode.OK;
  }
}
