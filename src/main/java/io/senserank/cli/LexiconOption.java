package io.senserank.cli;

import io.senserank.SenseRank;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Lexicons;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that replaces the bundled lexicon. */
final class LexiconOption {
  @Option(
      names = "--lexicon",
      paramLabel = "PATH",
      description = "A lexicon to use instead of the bundled English one.")
  private @Nullable Path path;

  @Nullable Path path() {
    return path;
  }

  Lexicon lexicon() {
    return path == null ? Lexicons.inUserCache().bundled() : Lexicons.inUserCache().open(path);
  }

  SenseRank senseRank() {
    return SenseRank.of(lexicon());
  }
}
