package io.senserank.cli.eval;

import io.senserank.cli.options.LexiconOption;
import io.senserank.cli.options.Ranges;
import io.senserank.eval.Lineup;
import io.senserank.eval.Peer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that {@code eval} and {@code bench} share. */
final class LineupOptions {
  @Mixin private LexiconOption lexicon;

  @Option(
      names = "--queries",
      paramLabel = "N",
      description = "Ask only the first N queries of a retrieval set.")
  private int queries = Integer.MAX_VALUE;

  @Option(
      names = "--param",
      paramLabel = "NAME=VALUE",
      description = "A parameter for the plugin's searches, such as sense.depth=200.")
  private Map<String, String> parameters = new LinkedHashMap<>();

  @Option(
      names = "--cache",
      paramLabel = "DIR",
      description = "Where embeddings are kept between runs (default: ~/.cache/senserank-eval).")
  private Path cache = Path.of(System.getProperty("user.home"), ".cache", "senserank-eval");

  Lineup lineup(List<String> measures, Set<Peer> peers) {
    return new Lineup(measures, peers, lexicon.path(), parameters, cache);
  }

  int mostQueries() {
    return Ranges.check("--queries", queries, 1, Integer.MAX_VALUE);
  }
}
