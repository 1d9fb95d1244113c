package io.senserank.cli.install;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.zip.ZipOutputStream;

/**
 * Puts the add-on for the measure {@code deep} together from three jars on the class path. The
 * archive has no room for ONNX Runtime and the model, so {@code bin/senserank} fetches those.
 */
final class EncoderJar {
  static final String NAME = "senserank-encoder.jar";

  private static final String MODEL = "all-minilm-l6-v2-q";

  private EncoderJar() {}

  static byte[] assemble() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
      JarInstallation.copyEntries(
          jarWith("io/senserank/encoder/DeepAddOn.class"),
          name -> name.matches("(io/senserank|META-INF/(services|licenses))/.*"),
          jar);
      // Symbols for debuggers are two thirds of its size.
      JarInstallation.copyEntries(
          jarWith("ai/onnxruntime/OrtEnvironment.class"),
          name -> name.matches("ai/.*|ThirdPartyNotices.txt") && !name.matches(".*\\.(pdb|dSYM).*"),
          jar);
      JarInstallation.copyEntries(jarWith(MODEL + ".onnx"), name -> name.startsWith(MODEL), jar);
    }
    return bytes.toByteArray();
  }

  private static Path jarWith(String resource) throws IOException {
    URL found = EncoderJar.class.getClassLoader().getResource(resource);
    if (found == null || !(found.openConnection() instanceof JarURLConnection jar)) {
      throw new IllegalArgumentException(
          "this build has no sentence encoder: build it from the source with 'mvn -Pencoder package'");
    }
    try {
      return Path.of(jar.getJarFileURL().toURI());
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }
}
