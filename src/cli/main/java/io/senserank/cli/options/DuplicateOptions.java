package io.senserank.cli.options;

import io.senserank.SenseRank;
import io.senserank.dedupe.DuplicateFinder;
import io.senserank.files.Progress;
import io.senserank.search.Duplicates;
import io.senserank.search.index.Limits;
import io.senserank.similarity.measure.Measures;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the commands that apply the measure {@code duplicate} to a site's texts. */
public final class DuplicateOptions {
  @Option(
      names = "--language",
      paramLabel = "L",
      description = "The language of the texts (default: ${DEFAULT-VALUE}).")
  private String language = "en";

  @Mixin private LexiconOption lexicon;

  public @Nullable Path lexiconFile() {
    return lexicon.path();
  }

  public SenseRank measure() {
    return lexicon.senseRank().withLanguages(language, language).withMeasure(Measures.DUPLICATE);
  }

  public Duplicates find(List<String> texts, float threshold, PrintWriter err) {
    noteLongTexts(texts, err);
    long steps = (long) DuplicateFinder.STEPS_PER_TEXT * texts.size();
    try (ProgressBar progress = Progress.of("Comparing", steps)) {
      return new DuplicateFinder(measure().comparison(), threshold)
          .find(texts, Collections.nCopies(texts.size(), ""), progress::stepBy);
    }
  }

  public static void noteLongTexts(List<String> texts, PrintWriter err) {
    long count = texts.stream().filter(text -> text.length() > Limits.QUERY_CHARACTERS).count();
    if (count > 0) {
      err.printf(
          "Texts of over %,d characters are compared by that many of their first: %,d here.%n",
          Limits.QUERY_CHARACTERS, count);
    }
  }
}
