package io.senserank.eval.tune;

import io.senserank.Post;
import io.senserank.embedding.Encoder;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Lexicons;
import io.senserank.train.vectors.Adaptation;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;

/** Lexicons that are only tried. They lie in a temporary folder, which closing removes. */
public final class ScratchLexicons implements Closeable {
  private final Path folder;

  /** Makes the folder. */
  public ScratchLexicons() throws IOException {
    folder = Files.createTempDirectory("senserank-tuning");
  }

  /** The lexicon with its vectors fitted to at most {@code sample} of the posts. */
  public Lexicon adapted(Lexicon start, List<Post> posts, int sample, Encoder encoder)
      throws IOException {
    return open(file -> Adaptation.run(start, posts, sample, encoder, file));
  }

  /** The lexicon that the action writes to the file that it is given. */
  Lexicon open(IOConsumer<Path> writer) throws IOException {
    Path file = folder.resolve("lexicon");
    writer.accept(file);
    return Lexicons.in(folder).open(file);
  }

  @Override
  public void close() {
    // Windows cannot delete a file that is still mapped.
    FileUtils.deleteQuietly(folder.toFile());
  }
}
