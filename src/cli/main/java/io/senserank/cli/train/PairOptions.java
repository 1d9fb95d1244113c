package io.senserank.cli.train;

import io.senserank.Post;
import io.senserank.cli.options.ColumnOptions;
import io.senserank.files.Entry;
import io.senserank.files.Pair;
import io.senserank.files.PairFile;
import io.senserank.files.UserFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the commands that learn from pairs, by searching among a site's posts. */
final class PairOptions {
  @Option(
      names = "--unlabelled",
      description = "Every pair is a duplicate, whatever other columns there are.")
  private boolean unlabelled;

  @Option(
      names = "--among",
      paramLabel = "FILE",
      description = "The site's other posts, which the searches meet and learn from.")
  private @Nullable Path among;

  @Mixin private ColumnOptions columns;

  @Nullable Path among() {
    return among;
  }

  UserFile file(Path path) {
    return columns.file(path);
  }

  List<Pair> read(Path path) throws IOException {
    UserFile file = file(path);
    List<Pair> pairs = unlabelled ? PairFile.read(file) : PairFile.readWithAnyLabels(file);
    for (Pair pair : pairs) {
      if (pair.firstPost().isBlank() || pair.secondPost().isBlank()) {
        throw file.problem(pair.line(), "a text is missing");
      }
    }
    return pairs;
  }

  List<Post> others() throws IOException {
    return among == null ? List.of() : columns.read(among).stream().map(Entry::post).toList();
  }
}
