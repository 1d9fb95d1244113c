package io.senserank.cli.install;

import io.senserank.cli.options.SolrOptions;
import io.senserank.files.SolrCollection;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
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
      names = "--body-field",
      paramLabel = "NAME",
      description = "With --field, which is then the title: the field of a post's body.")
  private @Nullable String bodyField;

  @Option(
      names = "--solr-version",
      paramLabel = "VERSION",
      description = "9 or 10: which jar to install, where neither SOLR_HOME nor --url tells.")
  private @Nullable String solrVersion;

  @Option(
      names = "--check-posts",
      description =
          "With --field, also add the posting check, for /update?processor=check-duplicates.")
  private boolean checkPosts;

  @Option(
      names = "--multistage",
      description = "Also install the add-on for the measure multistage.")
  private boolean multistage;

  @Option(
      names = "--encoder",
      description =
          "Also install the add-on for the measure deep, and let it load its native library.")
  private boolean encoder;

  @Override
  public Integer call() throws IOException {
    if (home == null && !solr.isGiven()) {
      throw new IllegalArgumentException("give SOLR_HOME, or --url and --collection, or both");
    }
    if ((field != null && !solr.isGiven())
        || ((checkPosts || bodyField != null) && field == null)) {
      throw new IllegalArgumentException(
          "--check-posts and --body-field need --field, which needs --url and --collection");
    }
    if (home == null && (multistage || encoder || solrVersion != null)) {
      throw new IllegalArgumentException(
          "--encoder, --multistage and --solr-version need SOLR_HOME");
    }
    if (bodyField != null && bodyField.equals(field)) {
      throw new IllegalArgumentException("--body-field must name another field than --field");
    }
    PrintWriter out = spec.commandLine().getOut();
    try (SolrCollection collection = solr.isGiven() ? solr.connect() : null) {
      if (home != null) {
        new JarInstallation(home, out).install(solrVersion(home, out), multistage, encoder);
      }
      if (collection != null) {
        register(CollectionSetup.read(collection), out);
      }
    }
    return 0;
  }

  private void register(CollectionSetup setup, PrintWriter out) throws IOException {
    FieldRegistration search = field == null ? null : new FieldRegistration(setup, field, out);
    FieldRegistration body =
        bodyField == null ? null : new FieldRegistration(setup, bodyField, out);
    CheckRegistration check =
        search != null && checkPosts
            ? new CheckRegistration(
                setup, search.target(), body == null ? null : body.target(), out)
            : null;
    new Registration(setup, out).register(language);
    if (search != null) {
      search.register(language);
      if (body != null) {
        body.register(language);
      }
      new HandlerRegistration(setup, search, body, out).register();
    }
    if (check != null) {
      check.register();
    }
  }

  private int solrVersion(Path home, PrintWriter out) throws IOException {
    if (solrVersion != null) {
      return SolrVersion.major(solrVersion);
    }
    if (solr.isGiven()) {
      try (SolrCollection admin = solr.connectTo("admin")) {
        return SolrVersion.major(SolrVersion.of(admin));
      } catch (IOException e) {
        // The folder may tell. Registering then fails with the same cause, or is allowed.
        out.println("Solr did not tell its version: " + e.getMessage());
      }
    }
    Optional<String> installed = SolrVersion.at(home);
    if (installed.isPresent()) {
      return SolrVersion.major(installed.get());
    }
    int version = SolrVersion.hasJarFor10(home) ? 10 : 9;
    out.printf(
        "Taking the jar for Solr %d. For Solr %d, run this again with --solr-version %2$d.%n",
        version, version == 9 ? 10 : 9);
    return version;
  }
}
