package io.senserank.cli.dedupe;

import com.google.common.collect.Lists;
import io.senserank.SenseRank;
import io.senserank.cli.options.DuplicateOptions;
import io.senserank.cli.options.OutputFiles;
import io.senserank.cli.options.Ranges;
import io.senserank.cli.options.TextSource;
import io.senserank.files.Entry;
import io.senserank.files.WholeFile;
import io.senserank.search.Duplicates;
import io.senserank.search.Duplicates.Cluster;
import io.senserank.similarity.measure.Measures;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "dedupe",
    description = "Clusters the duplicates in a file or a Solr collection, which it only reads.")
public final class DedupeCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private TextSource source;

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

  @Option(names = "--report", paramLabel = "FILE", description = "Also write a page to review.")
  private @Nullable Path report;

  @Mixin private DuplicateOptions options;

  @Override
  public Integer call() throws IOException {
    Ranges.check("--threshold", threshold, 0.01f, 1f);
    OutputFiles outputs = new OutputFiles().reading(source.file()).reading(options.lexiconFile());
    outputs.check("--out", out);
    outputs.check("--report", report);
    SenseRank measure = options.measure();
    List<Entry> entries = source.read();

    PrintWriter err = spec.commandLine().getErr();
    Duplicates found = options.find(Lists.transform(entries, Entry::text), threshold, err);
    List<Cluster> clusters = found.clusters();
    DedupeFormat chosen = format == null ? DedupeFormat.of(out) : format;
    write(
        pairs
            ? writer -> chosen.writePairs(found.pairs(), entries, writer)
            : writer -> chosen.writeClusters(clusters, entries, writer));
    DedupeReport review = new DedupeReport(entries, clusters, threshold, measure);
    if (report != null) {
      WholeFile.writeText(report, review::write);
    }
    err.println(review.summary());
    return 0;
  }

  private void write(IOConsumer<Writer> content) throws IOException {
    if (out == null) {
      content.accept(spec.commandLine().getOut());
    } else {
      WholeFile.writeText(out, content);
    }
  }
}
