package io.senserank.cli.eval;

import io.senserank.cli.options.Ranges;
import io.senserank.eval.DataSet;
import io.senserank.eval.Lineup;
import io.senserank.eval.Peer;
import io.senserank.eval.quality.Evaluation;
import io.senserank.eval.quality.Evaluation.Task;
import io.senserank.eval.tune.TuningEvaluation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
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
    name = "eval",
    description = "Measures quality beside the peers, and prints Markdown tables.",
    footerHeading = "%nThe sets that DATA may hold, at any depth (.tsv is tab-separated):%n",
    footer = {
      "  YEAR.NAME.tsv    score, text, text",
      "  NAME.pairs.tsv   0 or 1, text, text",
      "  NAME/            corpus.tsv and queries.tsv (id, text), qrels.tsv (query id, document id)",
      "  NAME/            the same with corpus.jsonl and queries.jsonl (id, title, body)",
      "  contrast.tsv     kind, question, rewording, look-alike",
      "A set is English unless its name says otherwise, as in xquad-es-en or arabic-dev."
    })
public final class EvalCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "DATA", description = "The folder of the data sets.")
  private Path data;

  @Option(
      names = "--sets",
      split = ",",
      paramLabel = "NAME",
      description = "Only the sets whose names start so. Training sets need their whole name.")
  private List<String> sets = new ArrayList<>();

  @Option(
      names = "--tasks",
      split = ",",
      paramLabel = "TASK",
      defaultValue = "sts,pairs,contrast,ranking,duplicates,typing",
      description = "Default: ${DEFAULT-VALUE}. There is also tuning, which takes minutes.")
  private Set<Task> tasks;

  @Option(
      names = "--measures",
      split = ",",
      paramLabel = "MEASURE",
      defaultValue = "kernel,alignment,sense,duplicate",
      description = "Default: ${DEFAULT-VALUE}; or none.")
  private List<String> measures;

  @Option(
      names = "--peers",
      split = ",",
      paramLabel = "PEER",
      defaultValue = "bm25,mlt,dense,fused",
      description = "Default: ${DEFAULT-VALUE}; or none. Dense and fused take minutes.")
  private Set<Peer> peers;

  @Option(
      names = "--distractors",
      paramLabel = "NAME",
      description = "A retrieval set whose corpus is mixed into the others.")
  private @Nullable String distractors;

  @Option(
      names = "--fusion-weight",
      paramLabel = "W",
      description = "The share of sense in its fusion with dense (default: ${DEFAULT-VALUE}).")
  private double fusionWeight = 0.3;

  @Option(
      names = "--precision",
      paramLabel = "P",
      description = "The precision at which recall is reported (default: ${DEFAULT-VALUE}).")
  private double precision = 0.9;

  @Option(
      names = "--pool",
      split = ",",
      paramLabel = "NAME",
      description = "Sets whose verdicts on duplicates are also counted together.")
  private Set<String> pooled = new LinkedHashSet<>();

  @Mixin private LineupOptions options;

  @Override
  public Integer call() throws IOException, SolrServerException {
    List<DataSet> found = DataSet.find(data, sets);
    for (String name : pooled) {
      if (found.stream().noneMatch(set -> set.isSearched() && set.name().equals(name))) {
        throw new IllegalArgumentException("--pool: " + name + " is not among the searched sets");
      }
    }
    Lineup lineup = options.lineup(measures.equals(List.of("none")) ? List.of() : measures, peers);
    new Evaluation(
            lineup,
            tasks,
            options.mostQueries(),
            distractors == null ? null : retrievalSet(distractors),
            Ranges.check("--fusion-weight", fusionWeight, 0.0, 1.0),
            Ranges.check("--precision", precision, 0.01, 1.0),
            pooled)
        .run(found, spec.commandLine().getOut(), spec.commandLine().getErr());
    if (tasks.contains(Task.TUNING)) {
      new TuningEvaluation(lineup, options.mostQueries()).run(found, spec.commandLine().getOut());
    }
    return 0;
  }

  private DataSet retrievalSet(String name) throws IOException {
    return DataSet.find(data, List.of(name)).stream()
        .filter(DataSet::isSearched)
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(name + " is not a retrieval set"));
  }
}
