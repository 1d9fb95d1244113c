package io.senserank.cli.install;

import io.senserank.cli.options.SolrOptions;
import io.senserank.files.SolrCollection;
import io.senserank.files.WholeFile;
import io.senserank.local.ProductFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "install",
    description = {
      "Puts the plugin jar where Solr finds it.",
      "With --url and --collection, also registers the plugin and its field type there."
          + " It only adds what is missing, so it is safe to run again."
    })
public final class InstallCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "SOLR_HOME",
      description = "The Solr home, or Solr's own folder to install the jar as a module.")
  private @Nullable Path home;

  @Mixin private SolrOptions solr;

  @Option(
      names = "--language",
      paramLabel = "L",
      description = "The language of the field type, which is named sense_L (default: en).")
  private String language = "en";

  @Option(
      names = "--field",
      paramLabel = "NAME",
      description =
          "Also add /similar and /duplicates for this field. An ordinary one is copied to NAME_sense.")
  private @Nullable String field;

  @Option(
      names = "--check-posts",
      description =
          "With --field, also add the posting check, for /update?processor=check-duplicates.")
  private boolean checkPosts;

  @Option(
      names = "--multistage",
      description = "Also install the add-on for the measure multistage.")
  private boolean multistage;

  @Override
  public Integer call() throws IOException {
    if (home == null && !solr.isGiven()) {
      throw new IllegalArgumentException("give SOLR_HOME, or --url and --collection, or both");
    }
    if ((field != null && !solr.isGiven()) || (checkPosts && field == null)) {
      throw new IllegalArgumentException(
          "--check-posts needs --field, which needs --url and --collection");
    }
    PrintWriter out = spec.commandLine().getOut();
    try (SolrCollection collection = solr.isGiven() ? solr.connect() : null) {
      if (home != null) {
        installJars(home, out);
      }
      if (collection != null) {
        register(CollectionSetup.read(collection), out);
      }
    }
    return 0;
  }

  private void register(CollectionSetup setup, PrintWriter out) throws IOException {
    FieldRegistration search = field == null ? null : new FieldRegistration(setup, field, out);
    CheckRegistration check =
        search != null && checkPosts ? new CheckRegistration(setup, search.target(), out) : null;
    new Registration(setup, out).register(language);
    if (search != null) {
      search.register(language);
    }
    if (check != null) {
      check.register();
    }
  }

  private void installJars(Path home, PrintWriter out) throws IOException {
    if (!Files.isDirectory(home)) {
      throw new IllegalArgumentException(home + " is not a folder; give Solr's home");
    }
    boolean asModule =
        Files.isDirectory(home.resolve("modules")) && Files.isDirectory(home.resolve("server"));
    Path lib = home.resolve(asModule ? "modules/senserank/lib" : "lib");
    String next = asModule ? "Add senserank to SOLR_MODULES and restart Solr" : "Restart Solr";
    if (multistage) {
      copy(ProductFiles.multistageJar(), lib, next + ", with 1 GB more heap,", out);
    }
    removeOtherVersions(lib, copy(ProductFiles.pluginJar(), lib, next, out), out);
    out.flush();
  }

  private static Path copy(Path source, Path lib, String next, PrintWriter out) throws IOException {
    Path jar = Files.createDirectories(lib).resolve(source.getFileName());
    if (Files.exists(jar) && Files.mismatch(source, jar) < 0) {
      out.println(jar + " is up to date.");
    } else {
      WholeFile.write(jar, bytes -> Files.copy(source, bytes));
      out.printf("Installed %s. %s to load it.%n", jar, next);
    }
    return jar;
  }

  /** Of two versions in one folder, Solr would load either. */
  private static void removeOtherVersions(Path lib, Path jar, PrintWriter out) throws IOException {
    try (DirectoryStream<Path> versions =
        Files.newDirectoryStream(lib, "senserank-plugin-[0-9]*.jar")) {
      for (Path version : versions) {
        if (!version.equals(jar)) {
          Files.delete(version);
          out.println("Removed " + version + ".");
        }
      }
    }
  }
}
