package io.senserank.cli.score;

import com.google.common.collect.Lists;
import io.senserank.SenseRank;
import io.senserank.cli.options.EncodingOption;
import io.senserank.cli.options.LexiconOption;
import io.senserank.files.Pair;
import io.senserank.files.PairFile;
import io.senserank.files.Progress;
import io.senserank.files.UserFile;
import io.senserank.search.index.Limits;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "score", description = "Prints how alike two texts are, from 0 to 1.")
public final class ScoreCommand implements Callable<Integer> {
  private static final int BATCH = 500;

  @Spec private CommandSpec spec;

  @Parameters(
      arity = "0..2",
      paramLabel = "TEXT",
      description = "The query, then the document. Put -- first if one starts with a dash.")
  private List<String> texts = new ArrayList<>();

  @Option(
      names = "--pairs",
      paramLabel = "FILE",
      description = "Score each row of a CSV, TSV or JSON Lines file: its last two columns.")
  private @Nullable Path pairs;

  @Mixin private EncodingOption encoding;

  @Option(
      names = "--measure",
      paramLabel = "M",
      description = "sense (the default), duplicate, kernel, alignment or multistage.")
  private String measure = "sense";

  @Option(
      names = "--languages",
      split = ",",
      paramLabel = "L",
      defaultValue = "en",
      description = "The language of both texts, or of each, as in es,en (default: en).")
  private List<String> languages;

  @Option(names = "--explain", description = "Draw the alignment and what adds up to the score.")
  private boolean explain;

  @Mixin private LexiconOption lexicon;

  @Override
  public Integer call() throws IOException {
    if (texts.size() != (pairs == null ? 2 : 0)) {
      throw new IllegalArgumentException("give either two texts, each in quotes, or --pairs FILE");
    }
    if (languages.isEmpty() || languages.size() > 2) {
      throw new IllegalArgumentException("--languages takes one or two codes, not " + languages);
    }
    SenseRank scorer =
        lexicon
            .senseRank()
            .withLanguages(languages.get(0), languages.get(languages.size() - 1))
            .withMeasure(measure);
    PrintWriter out = spec.commandLine().getOut();
    if (pairs == null) {
      out.println(result(scorer, texts.get(0), texts.get(1)));
    } else {
      printAll(scorer, readWithinLimits(encoding.file(pairs)), out);
    }
    return 0;
  }

  /** A row that is too long is found before anything is printed. */
  private static List<Pair> readWithinLimits(UserFile file) throws IOException {
    List<Pair> rows = PairFile.read(file);
    for (Pair pair : rows) {
      try {
        Limits.checkQuery(pair.first());
        Limits.checkText("the text", pair.second());
      } catch (IllegalArgumentException e) {
        throw file.problem(pair.line(), String.valueOf(e.getMessage()));
      }
    }
    return rows;
  }

  private void printAll(SenseRank scorer, List<Pair> rows, PrintWriter out) {
    try (ProgressBar progress = Progress.of("Scoring", rows.size())) {
      for (List<Pair> batch : Lists.partition(rows, BATCH)) {
        batch.parallelStream()
            .map(pair -> result(scorer, pair.first(), pair.second()))
            .toList()
            .forEach(out::println);
        progress.stepBy(batch.size());
        // Flushes, and tells when the reader has gone, as head does.
        if (out.checkError()) {
          return;
        }
      }
    }
  }

  private String result(SenseRank scorer, String query, String text) {
    return explain
        ? new ExplanationDrawing(scorer.explain(query, text)).draw()
        : ExplanationDrawing.score(scorer.score(query, text));
  }
}
