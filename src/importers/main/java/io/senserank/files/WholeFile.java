package io.senserank.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import org.apache.commons.io.function.IOConsumer;

/** Writes a file whole or not at all: a failure leaves whatever was there before. */
public final class WholeFile {
  private WholeFile() {}

  /** Replaces {@code file} with the bytes that {@code content} writes. */
  public static void write(Path file, IOConsumer<OutputStream> content) throws IOException {
    checkWritable(file);
    Path draft = file.resolveSibling("." + UUID.randomUUID() + ".part");
    try {
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
        content.accept(out);
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new IOException("cannot write " + file + ": " + e.getMessage(), e);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Replaces {@code file} with the text that {@code content} writes, in UTF-8. */
  public static void writeText(Path file, IOConsumer<Writer> content) throws IOException {
    write(
        file,
        out -> {
          try (Writer writer = new OutputStreamWriter(out, UTF_8)) {
            content.accept(writer);
          }
        });
  }

  /** Refuses a path that cannot become a file. Call it before long work, to fail early. */
  public static void checkWritable(Path file) {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new IllegalArgumentException("cannot write " + file + ": it is not a plain file");
    }
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new IllegalArgumentException(
          "cannot write " + file + ": its folder is missing or read-only");
    }
  }
}
