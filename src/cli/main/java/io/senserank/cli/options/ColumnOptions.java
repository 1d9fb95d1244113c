package io.senserank.cli.options;

import io.senserank.files.Entry;
import io.senserank.files.TextFile;
import io.senserank.files.UserFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how to read a file of texts. */
public final class ColumnOptions {
  @Option(
      names = "--text-column",
      paramLabel = "COLUMN",
      description = "The column of the texts, by name or by number from 1.")
  private @Nullable String textColumn;

  @Option(
      names = "--id-column",
      paramLabel = "COLUMN",
      description = "The column of the ids. Without one, the ids are line numbers.")
  private @Nullable String idColumn;

  @Mixin private EncodingOption encoding;

  public UserFile file(Path path) {
    return encoding.file(path);
  }

  public List<Entry> read(Path file) throws IOException {
    return TextFile.read(encoding.file(file), textColumn, idColumn);
  }
}
