package io.senserank;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;

/** The archive that the build made, for the tests that run after packaging. */
public final class Distribution {
  private Distribution() {}

  /** Unpacks it into a folder, and returns the product's own folder in there. */
  public static Path unpack(Path folder) throws IOException, InterruptedException {
    Path archive = Path.of(System.getProperty("senserank.archive"));
    String jar = Path.of(System.getProperty("java.home"), "bin", "jar").toString();
    new ProcessBuilder(jar, "xf", archive.toString()).directory(folder.toFile()).start().waitFor();
    Path product = folder.resolve(archive.getFileName().toString().replace("-bin.zip", ""));
    // Unlike unzip, jar does not keep the modes of files.
    assertThat(product.resolve("bin/senserank").toFile().setExecutable(true)).isTrue();
    return product;
  }
}
