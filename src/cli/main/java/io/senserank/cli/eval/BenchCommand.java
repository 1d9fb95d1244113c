package io.senserank.cli.eval;

import io.senserank.cli.options.Ranges;
import io.senserank.eval.Peer;
import io.senserank.eval.speed.Benchmark;
import io.senserank.eval.speed.Benchmark.Part;
import io.senserank.files.TextFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.apache.solr.client.solrj.SolrServerException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "bench",
    description = {
      "Measures speed and size beside the peers, and prints Markdown tables.",
      "Solr runs in a process of its own, with a 512 MB heap and no result cache."
    })
public final class BenchCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "SET",
      description = "The folder of an English retrieval set, as eval takes it.")
  private Path set;

  @Option(
      names = "--parts",
      split = ",",
      paramLabel = "PART",
      defaultValue = "latency,stored,typing,indexing,rerank,footprint",
      description = "Default: ${DEFAULT-VALUE}. There are also posting, dedupe and multistage.")
  private Set<Part> parts;

  @Option(
      names = "--measures",
      split = ",",
      paramLabel = "MEASURE",
      defaultValue = "kernel,sense",
      description = "Default: ${DEFAULT-VALUE}. Typing and footprint use the last.")
  private List<String> measures;

  @Option(
      names = "--peers",
      split = ",",
      paramLabel = "PEER",
      defaultValue = "mlt,dense",
      description = "Besides BM25. Default: ${DEFAULT-VALUE}; or none.")
  private Set<Peer> peers;

  @Option(
      names = "--depths",
      split = ",",
      paramLabel = "N",
      defaultValue = "100,1000",
      description = "Default: ${DEFAULT-VALUE}.")
  private List<Integer> depths;

  @Option(
      names = "--warm-up",
      paramLabel = "N",
      description = "Searches for each system before timing (default: ${DEFAULT-VALUE}).")
  private int warmUp = 5000;

  @Option(
      names = "--solr-option",
      paramLabel = "OPTION",
      description = "An option for Solr's JVM, as in --solr-option=-XX:StartFlightRecording.")
  private List<String> solrOptions = new ArrayList<>();

  @Option(
      names = "--backlog",
      paramLabel = "FILE",
      description = "The texts for the part dedupe, instead of the set's corpus.")
  private @Nullable Path backlog;

  @Mixin private LineupOptions options;

  @Override
  public Integer call() throws IOException, SolrServerException {
    depths.forEach(depth -> Ranges.check("--depths", depth, 1, 10_000));
    Ranges.check("--warm-up", warmUp, 0, 1_000_000);
    new Benchmark(options.lineup(measures, peers), parts, depths, warmUp, solrOptions)
        .run(
            set,
            backlog == null ? List.of() : TextFile.read(backlog),
            options.mostQueries(),
            spec.commandLine().getOut());
    return 0;
  }
}
