package io.senserank.cli;

import io.senserank.SenseRank;
import io.senserank.files.Pair;
import io.senserank.files.PairFile;
import io.senserank.files.Progress;
import io.senserank.files.UserFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
final class ScoreCommand implements Callable<Integer> {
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
    List<String> results =
        pairs == null
            ? List.of(result(scorer, texts.get(0), texts.get(1)))
            : results(scorer, encoding.file(pairs));
    results.forEach(spec.commandLine().getOut()::println);
    return 0;
  }

  private List<String> results(SenseRank scorer, UserFile file) throws IOException {
    List<Pair> rows = PairFile.read(file);
    try (ProgressBar progress = Progress.of("Scoring", rows.size())) {
      return rows.parallelStream()
          .map(
              pair -> {
                progress.step();
                try {
                  return result(scorer, pair.first(), pair.second());
                } catch (IllegalArgumentException e) {
                  throw file.problem(pair.line(), String.valueOf(e.getMessage()));
                }
              })
          .toList();
    }
  }

  private String result(SenseRank scorer, String query, String text) {
    return explain
        ? new ExplanationDrawing(scorer.explain(query, text)).draw()
        : String.format(Locale.ROOT, "%.6f", scorer.score(query, text));
  }
}
