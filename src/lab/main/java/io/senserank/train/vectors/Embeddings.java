package io.senserank.train.vectors;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import io.senserank.embedding.Encoder;
import io.senserank.files.Progress;
import io.senserank.files.WholeFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import me.tongfei.progressbar.ProgressBar;

/** Embeds many texts, showing progress. */
final class Embeddings {
  private static final int TEXTS_PER_STEP = 5000;

  private Embeddings() {}

  static float[][] of(List<String> texts, Encoder encoder) {
    List<float[]> embeddings = new ArrayList<>();
    try (ProgressBar progress = Progress.of("Embedding", texts.size())) {
      for (List<String> some : Lists.partition(texts, TEXTS_PER_STEP)) {
        Collections.addAll(embeddings, encoder.embed(some));
        progress.stepBy(some.size());
      }
    }
    return embeddings.toArray(float[][]::new);
  }

  /** The same, kept in a folder, so that fitting again to the same texts needs no embedding. */
  static float[][] cached(List<String> texts, Encoder encoder, Path folder) throws IOException {
    Path file =
        folder.resolve(Hashing.sha256().hashString(String.join("\n", texts), UTF_8) + ".f32");
    if (!Files.exists(file)) {
      Files.createDirectories(folder);
      write(of(texts, encoder), file);
    }
    FloatBuffer stored =
        ByteBuffer.wrap(Files.readAllBytes(file)).order(LITTLE_ENDIAN).asFloatBuffer();
    float[][] embeddings = new float[texts.size()][Encoder.DIMENSIONS];
    for (float[] embedding : embeddings) {
      stored.get(embedding);
    }
    return embeddings;
  }

  private static void write(float[][] embeddings, Path file) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(Encoder.DIMENSIONS * Float.BYTES).order(LITTLE_ENDIAN);
    WholeFile.write(
        file,
        out -> {
          for (float[] embedding : embeddings) {
            bytes.asFloatBuffer().put(embedding);
            out.write(bytes.array());
          }
        });
  }
}
