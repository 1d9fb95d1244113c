package io.senserank.solr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.net.httpserver.HttpServer;
import io.senserank.cli.Run;
import io.senserank.local.Configset;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;

/** The other ways in which a jar comes into a Solr. */
@OnEachSolr
class RealJarsIT {
  @Parameter String version;

  @Test
  void theWrongJarStopsTheCoreAndNamesTheRightOne(@TempDir Path folder) throws Exception {
    try (RealSolr solr = new RealSolr(version, folder)) {
      Run.of("install", solr.home(), "--solr-version", solr.major() == 9 ? 10 : 9).output();
      Configset.shipped().writeTo(solr.home().resolve("field/conf"));
      Configset.withoutPlugin()
          .withConfig(
              "<queryParser name='sense_rerank' class='io.senserank.solr.SenseRerankQParserPlugin'/>")
          .writeTo(solr.home().resolve("reranker/conf"));
      solr.startStandalone();
      for (String core : List.of("field", "reranker")) {
        assertThat(
                solr.endpoint("admin")
                    .get("/cores?action=CREATE&name=" + core)
                    .json()
                    .at("/error/msg")
                    .asText())
            .contains(
                solr.major() == 9
                    ? "senserank-plugin-VERSION.jar"
                    : "senserank-plugin-solr10-VERSION.jar");
      }
    }
  }

  @Test
  void thePackageManagerInstallsAndDeploysARelease(@TempDir Path folder) throws Exception {
    assumeTrue(
        Boolean.getBoolean("senserank.release"),
        "a release needs -Pencoder,multistage and Solr 10's jar");
    assumeFalse(version.startsWith("9.7"), "there, package deploy rejects the manifest's checksum");
    String key = folder.resolve("key.pem").toString();
    run("openssl", "genrsa", "-out", key, "2048");
    run("bin/release", "--built", key);
    run("bash", "-c", "cd target/release && sha256sum --check SHA256SUMS");

    HttpServer web = serve(Path.of("target/release"));
    try (RealSolr solr = new RealSolr(version, folder)) {
      solr.startCloud(
          solr.major() == 9 ? "-Denable.packages=true" : "-Dsolr.packages.enabled=true");
      solr.create("site", "_default", 2);
      assertThat(solr.register("site").refusal()).contains("Solr has not loaded the plugin jar");
      solr.run(
          "package",
          "add-repo",
          "senserank",
          "http://127.0.0.1:" + web.getAddress().getPort() + "/solr" + solr.major());
      solr.run("package", "install", "senserank");
      solr.run("package", "deploy", "senserank", "-y", "--collections", "site");
      assertThat(solr.register("site", "--field=title_t", "--check-posts").output())
          .contains("Already has queryParser sense.", "Added fieldType sense_en");
      InstalledContract.searchAndCheck(solr.endpoint("site"), "title_t");
    } finally {
      web.stop(0);
    }
  }

  private static HttpServer serve(Path folder) throws IOException {
    HttpServer web =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    web.createContext(
        "/",
        exchange -> {
          try (exchange) {
            byte[] file =
                Files.readAllBytes(folder.resolve(exchange.getRequestURI().getPath().substring(1)));
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, file.length);
            exchange.getResponseBody().write(file);
          }
        });
    web.start();
    return web;
  }

  private static void run(String... command) throws Exception {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(printed).isZero();
  }
}
