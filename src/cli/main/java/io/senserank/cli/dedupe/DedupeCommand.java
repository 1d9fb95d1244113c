package io.senserank.cli.dedupe;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import io.senserank.SenseRank;
import io.senserank.cli.options.DuplicateOptions;
import io.senserank.cli.options.OutputFiles;
import io.senserank.cli.options.Ranges;
import io.senserank.cli.options.UnusedOptions;
import io.senserank.cli.options.VerdictOption;
import io.senserank.dedupe.DuplicateFinder;
import io.senserank.files.Entry;
import io.senserank.files.IdPairFile.IdPair;
import io.senserank.files.Progress;
import io.senserank.files.SolrCollection;
import io.senserank.files.WholeFile;
import io.senserank.search.Duplicates;
import io.senserank.search.Duplicates.Cluster;
import io.senserank.similarity.measure.Measures;
import io.senserank.text.token.StoredPost;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import me.tongfei.progressbar.ProgressBar;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code senserank dedupe}. */
@Command(
    name = "dedupe",
    description =
        "Clusters the duplicates in a file or a Solr collection. Only --apply changes anything.")
public final class DedupeCommand implements Callable<Integer> {
  private static final ImmutableSet<String> OPTIONS_OF_APPLY =
      ImmutableSet.of("--apply", "--url", "--collection", "--credentials", "--encoding");

  @Spec private CommandSpec spec;
  @Mixin private BacklogOptions posts;

  @Option(
      names = "--threshold",
      paramLabel = "T",
      description = "The least score of a duplicate (default: ${DEFAULT-VALUE}).")
  private float threshold = Measures.DUPLICATE_THRESHOLD;

  @Option(names = "--pairs", description = "Write the pairs of duplicates instead of clusters.")
  private boolean pairs;

  @Option(names = "--out", paramLabel = "FILE", description = "Default: standard output.")
  private @Nullable Path out;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "csv or jsonl. Default: jsonl if --out ends in .jsonl or .json, else csv.")
  private @Nullable DedupeFormat format;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Also write a page on which to accept or reject each duplicate.")
  private @Nullable Path report;

  @Option(
      names = "--apply",
      paramLabel = "DECISIONS",
      description = "Instead of comparing, write the decisions from that page into the collection.")
  private @Nullable Path decisions;

  @Mixin private VerdictOption verdict;
  @Mixin private DuplicateOptions options;

  @Override
  public Integer call() throws IOException {
    spec.commandLine().getErr().println(decisions == null ? compare() : apply(decisions));
    return 0;
  }

  private String compare() throws IOException {
    Ranges.check("--threshold", threshold, 0.01f, 1f);
    OutputFiles outputs = new OutputFiles().reading(options.lexiconFile());
    posts.files().forEach(outputs::reading);
    outputs.check("--out", out);
    outputs.check("--report", report);
    SenseRank measure = options.measure().withMeasure(verdict.name());
    Backlog backlog = posts.read();
    List<Entry> entries = backlog.entries();

    Duplicates found = find(backlog, measure);
    List<Cluster> clusters = found.clusters().stream().map(backlog::withoutRejectedPairs).toList();
    DedupeFormat chosen = format == null ? DedupeFormat.of(out) : format;
    write(
        pairs
            ? writer -> chosen.writePairs(found.pairs(), entries, writer)
            : writer -> chosen.writeClusters(clusters, entries, writer));
    String summary = summary(backlog, clusters);
    if (report != null) {
      WholeFile.writeText(report, new ReviewPage(entries, clusters, summary, measure)::write);
    }
    return summary;
  }

  private Duplicates find(Backlog backlog, SenseRank measure) {
    DuplicateFinder finder = backlog.limit(new DuplicateFinder(measure.comparison(), threshold));
    List<Entry> entries = backlog.entries();
    long steps = (long) DuplicateFinder.STEPS_PER_TEXT * entries.size();
    try (ProgressBar progress = Progress.of("Comparing", steps)) {
      return finder.find(
          Lists.transform(entries, entry -> entry.post().title()),
          Lists.transform(entries, entry -> entry.post().body()),
          progress::stepBy);
    }
  }

  private void write(IOConsumer<Writer> content) throws IOException {
    if (out == null) {
      content.accept(spec.commandLine().getOut());
    } else {
      WholeFile.writeText(out, content);
    }
  }

  private String summary(Backlog backlog, List<Cluster> clusters) {
    List<Entry> entries = backlog.entries();
    long blank = entries.stream().filter(entry -> entry.post().isBlank()).count();
    long added = IntStream.range(0, entries.size()).filter(backlog::isNew).count();
    long partlyRead = entries.parallelStream().filter(DedupeCommand::isPartlyRead).count();
    long members = clusters.stream().mapToInt(cluster -> cluster.members().size()).sum();
    return "Texts: "
        + grouped(entries.size() + (long) backlog.decided())
        + (blank == 0 ? "." : " (" + grouped(blank) + " blank).")
        + (partlyRead == 0 ? "" : " Too long to compare whole: " + grouped(partlyRead) + ".")
        + (backlog.decided() == 0 ? "" : " Already accepted: " + grouped(backlog.decided()) + ".")
        + (backlog.hasOnlyNew() ? " New: " + grouped(added) + "." : "")
        + " Duplicates at %s or more: %s. Clusters: %s."
            .formatted(threshold, grouped(members), grouped(clusters.size()));
  }

  /** A token has a character at least, so short posts need no analysis. */
  private static boolean isPartlyRead(Entry entry) {
    return entry.text().length() > StoredPost.MOST_READ
        && StoredPost.of(entry.post().title(), entry.post().body()).isPartlyRead();
  }

  private String apply(Path file) throws IOException {
    if (posts.source().file() != null || !posts.source().solr().isGiven()) {
      throw new IllegalArgumentException(
          "--apply needs --url and --collection; for posts in a file there is --decisions");
    }
    List<String> others =
        spec.options().stream()
            .map(OptionSpec::longestName)
            .filter(name -> !OPTIONS_OF_APPLY.contains(name))
            .toList();
    UnusedOptions.refuse(spec, others, "has no effect with --apply");
    Decisions decided = new Decisions(posts.source().columns().file(file));
    long accepted = decided.pairs().stream().filter(IdPair::accepted).count();
    try (SolrCollection collection = posts.source().solr().connect()) {
      return String.format(
          Locale.ROOT,
          "Accepted: %,d. Rejected: %,d. Documents changed: %,d.",
          accepted,
          decided.pairs().size() - accepted,
          new DecisionWriter(collection).write(decided));
    }
  }

  private static String grouped(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }
}
