package io.senserank.cli.install;

import io.senserank.files.WholeFile;
import io.senserank.local.ProductFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Puts the plugin's jars into a Solr home, or as a module into Solr's own folder. */
final class JarInstallation {
  private static final String LEXICON = "io/senserank/english/";

  private final Path home;
  private final Path lib;
  private final String next;
  private final PrintWriter out;

  JarInstallation(Path home, PrintWriter out) {
    if (!Files.isDirectory(home)) {
      throw new IllegalArgumentException(home + " is not a folder; give Solr's home");
    }
    boolean asModule =
        Files.isDirectory(home.resolve("server"))
            && (Files.isDirectory(home.resolve("modules"))
                || Files.exists(home.resolve("bin/solr")));
    lib = home.resolve(asModule ? "modules/senserank/lib" : "lib");
    next = asModule ? "Add senserank to SOLR_MODULES and restart Solr" : "Restart Solr";
    this.home = home;
    this.out = out;
  }

  void install(int solrVersion, boolean multistage, boolean encoder) throws IOException {
    Path forSolr9 = ProductFiles.pluginJar();
    String name = String.valueOf(forSolr9.getFileName());
    byte[] plugin = solrVersion == 9 ? Files.readAllBytes(forSolr9) : forSolr10(forSolr9);
    if (multistage) {
      Path addOn = ProductFiles.multistageJar();
      write(
          String.valueOf(addOn.getFileName()),
          Files.readAllBytes(addOn),
          next + ", with 1 GB more heap,");
    }
    if (encoder) {
      NativeLibraryGrant.addOrPrint(write(EncoderJar.NAME, EncoderJar.assemble(), next), home, out);
    }
    removeOthers(
        write(solrVersion == 9 ? name : name.replace("plugin-", "plugin-solr10-"), plugin, next));
    out.flush();
  }

  /** So that the archive holds the lexicon once, it has Solr 10's jar without it. */
  private static byte[] forSolr10(Path forSolr9) throws IOException {
    Path code =
        forSolr9.resolveSibling(
            String.valueOf(forSolr9.getFileName())
                .replace("plugin-", "solr10-")
                .replace(".jar", ".part"));
    if (Files.notExists(code)) {
      throw new IllegalArgumentException(
          "this build has no plugin for Solr 10: build it from the source with SOLR10_JAVA_HOME set to a JDK 21 or later");
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
      copyEntries(code, name -> true, jar);
      copyEntries(forSolr9, name -> name.startsWith(LEXICON), jar);
    }
    return bytes.toByteArray();
  }

  static void copyEntries(Path from, Predicate<String> wanted, ZipOutputStream to)
      throws IOException {
    try (ZipFile source = new ZipFile(from.toFile())) {
      for (ZipEntry entry : Collections.list(source.entries())) {
        if (wanted.test(entry.getName())) {
          to.putNextEntry(entry);
          source.getInputStream(entry).transferTo(to);
        }
      }
    }
  }

  private Path write(String name, byte[] content, String step) throws IOException {
    Path jar = Files.createDirectories(lib).resolve(name);
    if (Files.exists(jar) && Arrays.equals(content, Files.readAllBytes(jar))) {
      out.println(jar + " is up to date.");
    } else {
      WholeFile.write(jar, bytes -> bytes.write(content));
      out.printf("Installed %s. %s to load it.%n", jar, step);
    }
    return jar;
  }

  /** Of two plugin jars in one folder, Solr would load either. */
  private void removeOthers(Path jar) throws IOException {
    try (DirectoryStream<Path> versions =
        Files.newDirectoryStream(lib, "senserank-plugin-{,solr10-}[0-9]*.jar")) {
      for (Path version : versions) {
        if (!version.equals(jar)) {
          Files.delete(version);
          out.println("Removed " + version + ".");
        }
      }
    }
  }
}
