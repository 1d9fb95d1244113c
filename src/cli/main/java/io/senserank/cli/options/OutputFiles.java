package io.senserank.cli.options;

import io.senserank.files.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes sure, before long work, that a command's outputs can be written and replace no input. */
public final class OutputFiles {
  private final List<Path> taken = new ArrayList<>();

  public OutputFiles reading(@Nullable Path input) {
    if (input != null) {
      taken.add(input);
    }
    return this;
  }

  public void check(String option, @Nullable Path output) throws IOException {
    if (output == null) {
      return;
    }
    WholeFile.checkWritable(output);
    for (Path other : taken) {
      if (isSame(output, other)) {
        throw new IllegalArgumentException(
            option + " would replace " + other + ", which this command uses; name another file");
      }
    }
    taken.add(output);
  }

  private static boolean isSame(Path a, Path b) throws IOException {
    return (Files.exists(a) && Files.exists(b))
        ? Files.isSameFile(a, b)
        : a.toAbsolutePath().normalize().equals(b.toAbsolutePath().normalize());
  }
}
