package io.senserank.importers.language;

import io.senserank.lexicon.Manifest;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Consumer;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.SystemUtils;

/**
 * A jar on Maven Central. Maven fetches it, so the user's mirror and proxy apply; it is pinned by
 * its hash, because indexed terms depend on it or its code is run.
 */
public record Artifact(String coordinates, String sha256) {
  private static final String COPY = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy";

  /** The jar in the folder, which is fetched if it is not there. */
  public Path in(Path folder, Consumer<String> progress) throws IOException {
    String[] parts = coordinates.split(":", -1);
    Path jar = folder.resolve(parts[1] + '-' + parts[2] + ".jar");
    if (Files.notExists(jar)) {
      progress.accept("fetching " + coordinates + " from Maven Central");
      fetch(jar, Files.createTempDirectory(Files.createDirectories(folder), "fetching"));
    }
    if (!new DigestUtils(Manifest.sha256()).digestAsHex(jar).equals(sha256)) {
      throw new IOException(jar + " is not the published " + coordinates + "; remove it and retry");
    }
    return jar;
  }

  private void fetch(Path jar, Path scratch) throws IOException {
    File log = scratch.resolve("maven.log").toFile();
    try {
      Process maven =
          new ProcessBuilder(
                  SystemUtils.IS_OS_WINDOWS ? "mvn.cmd" : "mvn",
                  "--batch-mode",
                  "--quiet",
                  COPY,
                  "-Dartifact=" + coordinates,
                  "-DoutputDirectory=" + scratch.toAbsolutePath())
              .directory(scratch.toFile())
              .redirectErrorStream(true)
              .redirectOutput(log)
              .start();
      if (maven.waitFor() != 0) {
        throw new IOException(Files.readString(log.toPath()).lines().findFirst().orElse("failed"));
      }
      Files.move(scratch.resolve(jar.getFileName()), jar, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new IOException(
          "cannot fetch %s with 'mvn' (%s); install Maven, or download that jar from Maven Central as %s"
              .formatted(coordinates, e.getMessage(), jar),
          e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while fetching " + coordinates);
    } finally {
      FileUtils.deleteQuietly(scratch.toFile());
    }
  }
}
