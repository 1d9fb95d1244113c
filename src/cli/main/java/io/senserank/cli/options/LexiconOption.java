package io.senserank.cli.options;

import io.senserank.SenseRank;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Lexicons;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that replaces the bundled lexicon. */
public final class LexiconOption {
  @Option(
      names = "--lexicon",
      paramLabel = "PATH",
      description = "A lexicon to use instead of the bundled English one.")
  private @Nullable Path path;

  public @Nullable Path path() {
    return path;
  }

  public Lexicon lexicon() {
    return path == null ? Lexicons.inUserCache().bundled() : Lexicons.inUserCache().open(path);
  }

  public SenseRank senseRank() {
    return SenseRank.of(lexicon());
  }
}
