package io.senserank;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** The public data sets, which are not part of the repository. */
public final class SharedData {
  private SharedData() {}

  /** A path under the folder that {@code senserank.shared} names. Skips the test without it. */
  public static Path path(String relative) {
    String folder = System.getProperty("senserank.shared");
    assumeTrue(folder != null, "-Dsenserank.shared is not set");
    Path path = Path.of(folder, relative);
    assumeTrue(Files.exists(path), path + " is missing");
    return path;
  }
}
