package io.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.senserank.cli.StockSolrProcess;
import io.senserank.local.ProductFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.solr.core.SolrCore;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged jar in a stock Solr, under a policy that grants no more than Solr's own. */
class SecurityManagerIT {
  @ParameterizedTest
  @ValueSource(strings = {"home/lib", "install/modules/senserank/lib"})
  void theJarWorksFrom(String place, @TempDir Path folder) throws Exception {
    assumeTrue(Runtime.version().feature() < 24, "this Java has no security manager");
    Path lib = Files.createDirectories(folder.resolve(place));
    Files.copy(ProductFiles.pluginJar(), lib.resolve("senserank.jar"));
    Path home = Files.createDirectories(folder.resolve("home"));
    String modules = place.contains("modules") ? "<str name=\"modules\">senserank</str>" : "";
    Files.writeString(home.resolve("solr.xml"), "<solr>" + modules + "</solr>");
    Forum.configset().writeTo(home.resolve("forum/conf"));
    Files.createFile(home.resolve("forum/core.properties"));
    Path outside = Files.writeString(folder.resolve("outside.lexicon"), "");

    try (StockSolrProcess process =
        new StockSolrProcess(
            home,
            "-Djava.security.manager=allow",
            "-Djava.security.policy==src/cli/test/resources/io/senserank/solr/security.policy",
            "-Dsolr.solr.home=" + home,
            "-Dsolr.install.dir=" + Files.createDirectories(folder.resolve("install")),
            "-Djava.io.tmpdir=" + Files.createDirectories(folder.resolve("tmp")),
            "-Dsolr.libraries=" + librariesFolder())) {
      Endpoint solr = new Endpoint(process.url() + "/forum");
      Forum.fill(solr);
      solr.post(
              "/update?commit=true",
              List.of(Map.of("id", "new", "question", "Isn't <b>node.js</b> free?")))
          .ok();
      assertThat(
              solr.select(
                      "q={!bool must=$s}",
                      "s={!sense}" + Forum.TEXT,
                      "fq=*:*",
                      "hl=true",
                      "fl=id,score,[sense]")
                  .scores())
          .containsEntry("q1", Forum.score("sense", Forum.TEXT, "q1"));
      assertThat(
              solr.select("q=car", "rq={!sense_rerank f=plain_t like=q1 measure=duplicate}").ids())
          .isNotEmpty();

      // Shows that the policy is in force.
      Map<String, String> type =
          Map.of("name", "x", "class", SenseField.class.getName(), "lexicon", outside.toString());
      assertThat(solr.post("/schema", Map.of("add-field-type", type)).json().toString())
          .contains("access denied");
    }
  }

  /** Maven's repository stands in for the folder of Solr's own jars. */
  private static Path librariesFolder() throws Exception {
    Path jar = Path.of(SolrCore.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    return jar.resolve("../../../../../..").normalize();
  }
}
