package io.senserank.cli.score;

import com.google.common.collect.Iterators;
import io.senserank.Post;
import io.senserank.SenseRank;
import io.senserank.cli.options.EncodingOption;
import io.senserank.cli.options.LexiconOption;
import io.senserank.cli.options.UnusedOptions;
import io.senserank.files.Pair;
import io.senserank.files.PairFile;
import io.senserank.files.Progress;
import io.senserank.files.UserFile;
import io.senserank.search.index.Limits;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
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
      description = "Score each row of a file: two texts, or title1, body1, title2 and body2.")
  private @Nullable Path pairs;

  @Mixin private EncodingOption encoding;

  @Option(
      names = "--measure",
      paramLabel = "M",
      description =
          "sense (the default), duplicate, deep, deep_duplicate, kernel, alignment or multistage.")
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
      UnusedOptions.refuse(spec, List.of("--encoding"), "is for --pairs");
      out.println(result(scorer, Post.of(texts.get(0)), Post.of(texts.get(1))));
    } else {
      UserFile file = encoding.file(pairs);
      PairFile.stream(file, rows -> printAll(scorer, file, rows, out));
    }
    return 0;
  }

  private void printAll(SenseRank scorer, UserFile file, Iterator<Pair> rows, PrintWriter out) {
    Iterator<List<Pair>> batches = Iterators.partition(rows, BATCH);
    try (ProgressBar progress = Progress.of("Scoring", -1)) {
      // checkError flushes, and tells when the reader has gone, as head does.
      while (!out.checkError() && batches.hasNext()) {
        List<Pair> batch = batches.next();
        batch.forEach(pair -> checkLimits(pair, file));
        batch.parallelStream()
            .map(pair -> result(scorer, pair.firstPost(), pair.secondPost()))
            .toList()
            .forEach(out::println);
        progress.stepBy(batch.size());
      }
    }
  }

  private static void checkLimits(Pair pair, UserFile file) {
    try {
      for (Post post : List.of(pair.firstPost(), pair.secondPost())) {
        Limits.checkText("a text", post.title());
        Limits.checkText("a body", post.body());
      }
    } catch (IllegalArgumentException e) {
      throw file.problem(pair.line(), String.valueOf(e.getMessage()));
    }
  }

  private String result(SenseRank scorer, Post query, Post text) {
    return explain
        ? new ExplanationDrawing(scorer.explain(query, text)).draw()
        : ExplanationDrawing.score(scorer.score(query, text));
  }
}
