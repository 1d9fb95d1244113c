package io.senserank.cli.eval;

import static java.util.Objects.requireNonNullElse;

import io.senserank.cli.options.Ranges;
import io.senserank.eval.Peer;
import io.senserank.eval.RetrievalSet;
import io.senserank.eval.speed.Benchmark;
import io.senserank.eval.speed.Benchmark.Part;
import io.senserank.eval.speed.Effort;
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
      description = "The folder of an English set of questions or of posts, as eval takes it.")
  private Path set;

  @Option(
      names = "--parts",
      split = ",",
      paramLabel = "PART",
      description =
          "Default: latency,stored,typing,indexing,rerank,footprint; for posts,"
              + " latency,titles,indexing,footprint. There are also posting, dedupe and multistage.")
  private @Nullable Set<Part> parts;

  @Option(
      names = "--measures",
      split = ",",
      paramLabel = "MEASURE",
      description = "Default: kernel,sense; for posts, sense. Typing and footprint use the last.")
  private @Nullable List<String> measures;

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
      description = "Default: 100,1000; for posts, the plugin's own default.")
  private @Nullable List<Integer> depths;

  @Option(
      names = "--warm-up",
      paramLabel = "N",
      description = "Searches for each system before timing (default: ${DEFAULT-VALUE}).")
  private int warmUp = 5000;

  @Option(
      names = "--passes",
      paramLabel = "N",
      description = "How often each system indexes the corpus (default: ${DEFAULT-VALUE}).")
  private int passes = 12;

  @Option(
      names = "--dense-sample",
      paramLabel = "N",
      description = "The documents on which dense's indexing is timed (default: ${DEFAULT-VALUE}).")
  private int denseSample = 1000;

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

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "Use this standalone Solr, which runs on this machine and has the plugin.")
  private @Nullable String url;

  @Mixin private LineupOptions options;

  @Override
  public Integer call() throws IOException, SolrServerException {
    if (depths != null) {
      depths.forEach(depth -> Ranges.check("--depths", depth, 1, 10_000));
    }
    Effort effort =
        new Effort(
            options.mostQueries(),
            Ranges.check("--warm-up", warmUp, 0, 1_000_000),
            Ranges.check("--passes", passes, 1, 1000),
            Ranges.check("--dense-sample", denseSample, 1, Integer.MAX_VALUE));
    RetrievalSet data = RetrievalSet.read(set, effort.queries());
    boolean posts = data.hasBodies();
    List<Integer> cuts = requireNonNullElse(depths, posts ? List.of() : List.of(100, 1000));
    List<String> timed =
        requireNonNullElse(measures, posts ? List.of("sense") : List.of("kernel", "sense"));
    if (url != null && (!solrOptions.isEmpty() || parts(posts).contains(Part.FOOTPRINT))) {
      throw new IllegalArgumentException(
          "with --url, give --parts without footprint, and no --solr-option");
    }
    new Benchmark(options.lineup(timed, peers), parts(posts), cuts, effort, solrOptions, url)
        .run(
            data,
            backlog == null ? List.of() : TextFile.read(backlog),
            spec.commandLine().getOut());
    return 0;
  }

  private Set<Part> parts(boolean posts) {
    if (parts == null) {
      return posts
          ? Set.of(Part.LATENCY, Part.TITLES, Part.INDEXING, Part.FOOTPRINT)
          : Set.of(
              Part.LATENCY, Part.STORED, Part.TYPING, Part.INDEXING, Part.RERANK, Part.FOOTPRINT);
    }
    if (parts.contains(posts ? Part.RERANK : Part.TITLES)) {
      throw new IllegalArgumentException(
          posts ? "the part rerank is for one-line sets" : "the part titles is for sets of posts");
    }
    return parts;
  }
}
