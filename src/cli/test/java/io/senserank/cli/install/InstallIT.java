package io.senserank.cli.install;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.SenseRank;
import io.senserank.cli.Run;
import io.senserank.cli.StockSolrProcess;
import io.senserank.files.SolrCollection;
import io.senserank.local.Configset;
import io.senserank.local.ProductFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.spi.ToolProvider;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.request.AbstractUpdateRequest.ACTION;
import org.apache.solr.client.solrj.request.QueryRequest;
import org.apache.solr.client.solrj.request.UpdateRequest;
import org.apache.solr.client.solrj.request.schema.SchemaRequest;
import org.apache.solr.common.SolrDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstallIT {
  // Solr's documented example: the user solr, with the password SolrRocks.
  private static final String LOGIN = "solr:SolrRocks";
  private static final String SECURITY =
      """
      {"authentication": {"class": "solr.BasicAuthPlugin", "blockUnknown": true, "credentials":
        {"solr": "IV0EHq1OnNrj6gvRCwvFwTrZ1+z1oBbnQdiVC3otuq0= Ndd7LKvVBAaZIF0QAVi1ekCfAJXr1GGfLtRUXhgrF8c="}}}
      """;

  @TempDir Path home;

  @Test
  void theJarAloneMakesAStockSolrSearchBySense() throws IOException {
    Files.writeString(home.resolve("solr.xml"), "<solr/>");
    Files.writeString(home.resolve("security.json"), SECURITY);
    Configset.withoutPlugin().writeTo(home.resolve("site/conf"));
    Files.createFile(home.resolve("site/core.properties"));

    try (StockSolrProcess solr = new StockSolrProcess(home)) {
      assertThat(install(solr, "solr:wrong").refusal())
          .contains("401")
          .doesNotContain("solr:wrong");
      assertThat(install(solr, LOGIN).refusal()).contains("restart Solr");
    }
    try (StockSolrProcess solr = new StockSolrProcess(home);
        SolrCollection site = new SolrCollection(solr.url(), "site", LOGIN)) {
      assertThat(install(solr, LOGIN).output())
          .contains("Added fieldType sense_en", "Added transformer sense");
      assertThat(install(solr, LOGIN).output()).contains("up to date").doesNotContain("Added");

      site.send(new SchemaRequest.AddField(Map.of("name", "title", "type", "sense_en")));
      site.send(
          new UpdateRequest()
              .add("id", "1", "title", "How do I buy a car?")
              .add("id", "2", "title", "Why did my goldfish die?")
              .setAction(ACTION.COMMIT, true, true));
      SolrQuery query =
          new SolrQuery("{!sense f=title}Purchasing automobiles")
              .setFields("id", "score", "why:[sense]");
      SolrDocument best = site.send(new QueryRequest(query)).getResults().get(0);
      assertThat((Map<String, Object>) best)
          .containsEntry("id", "1")
          .containsEntry(
              "score", SenseRank.bundled().score("Purchasing automobiles", "How do I buy a car?"))
          .containsKey("why");
    }
  }

  @Test
  void solrsOwnFolderGetsAModuleThatReplacesOtherVersions() throws IOException {
    Files.createDirectories(home.resolve("server"));
    Path lib = Files.createDirectories(home.resolve("modules/senserank/lib"));
    Files.createFile(lib.resolve("senserank-plugin-0.0.1.jar"));
    Files.createFile(lib.resolve("other.jar"));
    assertThat(Run.of("install", home).output()).contains("SOLR_MODULES");
    assertThat(lib.toFile().list())
        .containsExactlyInAnyOrder("other.jar", ProductFiles.pluginJar().toFile().getName());
  }

  @Test
  void theJarIsSmallAndHoldsOnlyThePlugin() throws IOException {
    Path jar = ProductFiles.pluginJar();
    assertThat(Files.size(jar)).isLessThanOrEqualTo(40_000_000);
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      List<String> classes =
          zip.stream().map(ZipEntry::getName).filter(n -> n.endsWith(".class")).toList();
      assertThat(classes)
          .isNotEmpty()
          .allMatch(
              name ->
                  name.matches(
                      "edu/stanford/nlp/.*|io/senserank/([^/]*|(cache|lucene|lexicon|text|similarity|search|dedupe|solr|shaded)/.*)"));
    }
  }

  @Test
  void theJarNamesItselfAndCarriesItsLibrariesLicences() throws IOException {
    try (JarFile jar = new JarFile(ProductFiles.pluginJar().toFile())) {
      assertThat(jar.getManifest().getMainAttributes().getValue("Implementation-Title"))
          .isEqualTo("SenseRank");
      assertThat(jar.getManifest().getMainAttributes().toString()).doesNotContain("fastutil");
      assertThat(jar.getInputStream(jar.getEntry("META-INF/licenses/Apache-2.0.txt")))
          .asString(UTF_8)
          .contains("Apache License");
      assertThat(jar.getInputStream(jar.getEntry("META-INF/NOTICE.md")))
          .asString(UTF_8)
          .contains("fastutil");
      assertThat(jar.stream().map(ZipEntry::getName))
          .contains("META-INF/jsoup/LICENSE", "META-INF/licenses/commonmark.txt");
    }
  }

  /** The build leaves out what it takes to be unused of the libraries in the jar. */
  @Test
  void theJarHasEveryClassOfItsLibrariesThatOursUse() {
    StringWriter report = new StringWriter();
    PrintWriter out = new PrintWriter(report);
    ToolProvider.findFirst("jdeps")
        .orElseThrow()
        .run(out, out, "-verbose:class", "-filter:none", ProductFiles.pluginJar().toString());
    assertThat(report.toString().lines())
        .anyMatch(line -> line.contains("-> io.senserank.shaded"))
        .noneMatch(
            line ->
                line.matches(
                    " *io\\.senserank\\S* +-> (io\\.senserank|edu\\.stanford|it\\.unimi)\\S* +not found"));
  }

  @Test
  void anUnsupportedSolrGetsNoJar() throws IOException {
    Path lib = Files.createDirectories(home.resolve("server/solr-webapp/webapp/WEB-INF/lib"));
    Files.createFile(lib.resolve("solr-core-9.4.1.jar"));
    Path solrHome = Files.createDirectories(home.resolve("server/solr"));
    assertThat(Run.of("install", solrHome).refusal()).contains("9.7 to 10", "9.4.1");
    assertThat(solrHome).isEmptyDirectory();
  }

  private Run install(StockSolrProcess solr, String login) {
    return Run.of(
        "install", home, "--url", solr.url(), "--collection", "site", "--credentials", login);
  }
}
