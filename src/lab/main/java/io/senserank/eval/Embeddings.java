package io.senserank.eval;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import io.senserank.embedding.Encoder;
import io.senserank.files.Progress;
import io.senserank.files.WholeFile;
import io.senserank.similarity.deep.SentenceEncoder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import me.tongfei.progressbar.ProgressBar;
import org.apache.commons.io.function.IOFunction;

/** Sentence embeddings, kept on disk by the hash of their text because they take minutes. */
public final class Embeddings {
  private static final int TEXTS_PER_FILE = 2000;
  private static final int RECORD_BYTES = 2 * Long.BYTES + Encoder.DIMENSIONS * Float.BYTES;

  private final Path folder;
  private final Supplier<Encoder> encoder;
  private final Map<UUID, float[]> known = new ConcurrentHashMap<>();

  /** The folder must hold this encoder's embeddings only. */
  Embeddings(Path folder, Supplier<Encoder> encoder) {
    this.folder = folder;
    this.encoder = encoder;
  }

  /** Reads or computes the embeddings that {@link #of} will be asked for. */
  public void prepare(List<String> texts) throws IOException {
    if (known.isEmpty()) {
      load();
    }
    List<String> missing =
        texts.stream().distinct().filter(t -> !known.containsKey(key(t))).toList();
    if (missing.isEmpty()) {
      return;
    }
    try (Encoder model = encoder.get();
        ProgressBar progress = Progress.of("Embedding", missing.size())) {
      for (List<String> batch : Lists.partition(missing, TEXTS_PER_FILE)) {
        save(batch, model.embed(batch));
        progress.stepBy(batch.size());
      }
    }
  }

  public float[] of(String text) {
    return Objects.requireNonNull(known.get(key(text)), text);
  }

  /**
   * Does some work with an encoder that is asked only for what a folder lacks, and then adds that
   * to the folder.
   */
  public static <T> T keeping(
      Path folder, SentenceEncoder encoder, IOFunction<SentenceEncoder, T> work)
      throws IOException {
    Embeddings kept = new Embeddings(folder, Encoder::quantised);
    kept.load();
    Map<String, float[]> added = new ConcurrentHashMap<>();
    T result =
        work.apply(
            text -> {
              float[] found = kept.known.get(key(text));
              return found == null ? added.computeIfAbsent(text, encoder::embed) : found;
            });
    if (!added.isEmpty()) {
      List<String> texts = List.copyOf(added.keySet());
      kept.save(texts, texts.stream().map(added::get).toArray(float[][]::new));
    }
    return result;
  }

  private void load() throws IOException {
    Files.createDirectories(folder);
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.vectors")) {
      for (Path file : files) {
        ByteBuffer records = ByteBuffer.wrap(Files.readAllBytes(file));
        while (records.remaining() >= RECORD_BYTES) {
          float[] vector = new float[Encoder.DIMENSIONS];
          known.put(new UUID(records.getLong(), records.getLong()), vector);
          for (int i = 0; i < vector.length; i++) {
            vector[i] = records.getFloat();
          }
        }
      }
    }
  }

  private void save(List<String> texts, float[][] vectors) throws IOException {
    ByteBuffer records = ByteBuffer.allocate(texts.size() * RECORD_BYTES);
    for (int i = 0; i < vectors.length; i++) {
      UUID key = key(texts.get(i));
      known.put(key, vectors[i]);
      records.putLong(key.getMostSignificantBits()).putLong(key.getLeastSignificantBits());
      for (float component : vectors[i]) {
        records.putFloat(component);
      }
    }
    WholeFile.write(
        folder.resolve(UUID.randomUUID() + ".vectors"), out -> out.write(records.array()));
  }

  private static UUID key(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(UTF_8));
  }
}
