package io.senserank.cli.install;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/**
 * Lets one jar, and no other code, load native libraries under Solr's security policy. The grant
 * cannot name the library, which ONNX Runtime unpacks into a new folder at each start.
 */
final class NativeLibraryGrant {
  private static final String POLICY = "server/etc/security.policy";

  private NativeLibraryGrant() {}

  /** Adds it to the policy of the Solr that has this home, or else prints it. */
  static void addOrPrint(Path jar, Path home, PrintWriter out) throws IOException {
    String grant =
        """
        grant codeBase "%s" {
          permission java.lang.RuntimePermission "loadLibrary.*";
        };
        """
            .formatted(jar.toAbsolutePath().normalize().toUri().toASCIIString());
    Optional<Path> policy =
        SolrVersion.installation(home).map(solr -> solr.resolve(POLICY)).filter(Files::isReadable);
    if (policy.isPresent() && Files.readString(policy.get(), ISO_8859_1).contains(grant)) {
      out.println(policy.get() + " already lets the encoder load its native library.");
    } else if (policy.isPresent() && Files.isWritable(policy.get())) {
      Files.writeString(
          policy.get(), "\n// SenseRank's sentence encoder\n" + grant, StandardOpenOption.APPEND);
      out.printf("Added to %s:%n%s", policy.get(), grant);
    } else {
      out.printf(
          "The encoder loads a native library. Add this to %s, with the path at which Solr sees the jar:%n%s",
          policy.map(Path::toString).orElse("Solr's " + POLICY), grant);
    }
  }
}
