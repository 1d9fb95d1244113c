package io.senserank.cli.options;

import com.google.common.collect.ImmutableList;
import io.senserank.files.Entry;
import io.senserank.files.TextFile;
import io.senserank.files.TextFile.Columns;
import io.senserank.files.UserFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how to read a file of posts. */
public final class ColumnOptions {
  /** Their names. */
  public static final ImmutableList<String> NAMES =
      ImmutableList.of("--text-column", "--body-column", "--id-column", "--encoding");

  @Option(
      names = "--text-column",
      paramLabel = "COLUMN",
      description = "The column of the texts or titles, by name or by number from 1.")
  private @Nullable String textColumn;

  @Option(
      names = "--body-column",
      paramLabel = "COLUMN",
      description = "The column of the bodies, or none. Default: one named body or description.")
  private @Nullable String bodyColumn;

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
    return read(file, List.of()).entries();
  }

  /** The posts, each with its cells in those of {@code otherColumns} that the file has. */
  public TextFile read(Path file, List<String> otherColumns) throws IOException {
    return TextFile.of(file(file), new Columns(textColumn, bodyColumn, idColumn), otherColumns);
  }
}
