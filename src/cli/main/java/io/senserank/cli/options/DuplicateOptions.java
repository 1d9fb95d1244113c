package io.senserank.cli.options;

import io.senserank.SenseRank;
import io.senserank.similarity.measure.Measures;
import java.nio.file.Path;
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
}
