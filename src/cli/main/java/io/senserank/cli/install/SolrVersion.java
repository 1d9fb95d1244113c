package io.senserank.cli.install;

import io.senserank.files.SolrCollection;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.solr.client.solrj.SolrRequest.METHOD;
import org.apache.solr.client.solrj.request.GenericSolrRequest;

/** Tells whether a Solr is a 9 or a 10, since each has its own jar, and refuses any other. */
final class SolrVersion {
  private static final Pattern NUMBERS =
      Pattern.compile("(?:solr-core-)?(\\d{1,4})(?:\\.(\\d{1,4}))?(?:[.-].*)?");

  private static final String LIBRARIES = "server/solr-webapp/webapp/WEB-INF/lib";

  private SolrVersion() {}

  /** The major number of a version such as {@code 10} or {@code 9.8.1}. */
  static int major(String version) {
    Matcher numbers = NUMBERS.matcher(version);
    if (numbers.matches()) {
      int major = Integer.parseInt(numbers.group(1));
      if (major == 10
          || (major == 9
              && (numbers.group(2) == null || Integer.parseInt(numbers.group(2)) >= 7))) {
        return major;
      }
    }
    throw new IllegalArgumentException("SenseRank needs Solr 9.7 to 10, not " + version);
  }

  /** Asks a running Solr, through the path {@code admin}. */
  static String of(SolrCollection admin) throws IOException {
    GenericSolrRequest request =
        new GenericSolrRequest(METHOD.GET, "/info/system").setRequiresCollection(true);
    return String.valueOf(
        admin.send(request).getResponse().findRecursive("lucene", "solr-spec-version"));
  }

  /**
   * Solr's own folder, which is this one or above it. Solr's installer and its image pair /var/solr
   * with /opt/solr.
   */
  static Optional<Path> installation(Path folder) {
    Path absolute = folder.toAbsolutePath().normalize();
    return Stream.iterate(
            absolute.startsWith("/var/solr") ? Path.of("/opt/solr") : absolute,
            Objects::nonNull,
            Path::getParent)
        .filter(solr -> Files.isDirectory(solr.resolve(LIBRARIES)))
        .findFirst();
  }

  /** The version of the {@link #installation}. */
  static Optional<String> at(Path folder) throws IOException {
    Optional<Path> libraries = installation(folder).map(solr -> solr.resolve(LIBRARIES));
    if (libraries.isPresent()) {
      try (DirectoryStream<Path> jars =
          Files.newDirectoryStream(libraries.get(), "solr-core-*.jar")) {
        for (Path jar : jars) {
          return Optional.of(String.valueOf(jar.getFileName()));
        }
      }
    }
    return Optional.empty();
  }

  /** Whether an earlier installation put Solr 10's jar into this Solr home. */
  static boolean hasJarFor10(Path home) throws IOException {
    if (!Files.isDirectory(home.resolve("lib"))) {
      return false;
    }
    try (DirectoryStream<Path> jars =
        Files.newDirectoryStream(home.resolve("lib"), "senserank-plugin-solr10-*.jar")) {
      return jars.iterator().hasNext();
    }
  }
}
