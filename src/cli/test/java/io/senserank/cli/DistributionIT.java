package io.senserank.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.Distribution;
import io.senserank.files.SolrCollection;
import io.senserank.files.TextFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code bin/senserank} from the unpacked archive, in some other folder. */
class DistributionIT {
  @TempDir static Path folder;
  private static Path product;

  @BeforeAll
  static void unpack() throws Exception {
    product = Distribution.unpack(folder);
  }

  @Test
  void demoFindsWhatSharesNoWordWithTheQuery() throws Exception {
    assertThat(output("demo")).containsPattern("sense +0\\.\\d+ +How do I buy a cheap car\\?");
  }

  @Test
  void installUsesTheJarInTheArchive(@TempDir Path home) throws Exception {
    assertThat(output("install", home.toString())).contains("Installed");
    assertThat(home.resolve("lib")).isDirectoryContaining("glob:**/senserank-plugin-*.jar");
  }

  @Test
  void theArchiveHoldsTheLexiconOnceAndNoTestFramework() throws Exception {
    try (Stream<Path> files = Files.walk(product)) {
      List<Path> jars = files.filter(file -> file.toString().matches(".*\\.(jar|part)")).toList();
      assertThat(jars)
          .noneMatch(jar -> jar.getFileName().toString().matches(".*(test|junit|onnx).*"));
      assertThat(jars).filteredOn(DistributionIT::hasLexicon).hasSize(1);
    }
    Path addOn = product.resolve("plugin/senserank-multistage.jar");
    long size = Files.size(Path.of(System.getProperty("senserank.archive")));
    assertThat(size - (Files.exists(addOn) ? Files.size(addOn) : 0))
        .isLessThanOrEqualTo(120_000_000);
  }

  @Test
  @Tag("encoder")
  void theEncoderIsFetchedOnceAndAnotherFileIsRefused() throws Exception {
    String[] adapt = {
      "adapt", product.resolve("test-index/questions.tsv").toString(), "--out", "faq.lexicon"
    };
    output(adapt);
    assertThat(folder.resolve("faq.lexicon")).isNotEmptyFile();
    assertThat(folder.resolve("errors")).content().contains("fetching com.microsoft.onnxruntime");

    assertThat(output("score", "--measure", "deep", "--explain", "A cheap car", "A budget vehicle"))
        .contains("sentence encoder");
    Path home = Files.createDirectory(folder.resolve("home"));
    assertThat(output("install", home.toString(), "--encoder"))
        .contains("Add this to Solr's server/etc/security.policy", "lib/senserank-encoder.jar\" {");
    assertThat(Files.size(home.resolve("lib/senserank-encoder.jar")))
        .isBetween(30_000_000L, 50_000_000L);

    Files.writeString(folder.resolve("cache/downloads/onnxruntime-1.20.0.jar"), "damaged");
    assertThat(start(adapt).waitFor()).isNotZero();
    assertThat(folder.resolve("errors"))
        .content()
        .contains("is not the published")
        .doesNotContain("fetching");
  }

  private static boolean hasLexicon(Path jar) {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream().anyMatch(entry -> entry.getName().endsWith(".lexicon"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Test
  void serveAnswersUntilItIsStopped() throws Exception {
    Path questions = product.resolve("test-index/questions.tsv");
    Process server = start("serve", "--port", "0", "--shards", "2", "--data", questions.toString());
    try {
      String url = server.inputReader(UTF_8).readLine();
      assertThat(url).startsWith("http://127.0.0.1:").endsWith("/solr/questions");
      try (SolrCollection collection =
          new SolrCollection(url.replace("/questions", ""), "questions", null)) {
        assertThat(collection.posts("question", null, List.of()))
            .hasSameElementsAs(TextFile.read(questions));
      }
    } finally {
      server.destroy();
      server.waitFor();
    }
  }

  private static String output(String... arguments) throws Exception {
    Process process = start(arguments);
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(Files.readString(folder.resolve("errors"))).isZero();
    return output;
  }

  private static Process start(String... arguments) throws IOException {
    ProcessBuilder command =
        new ProcessBuilder("bash", product.resolve("bin/senserank").toString());
    command.command().addAll(List.of(arguments));
    command.environment().put("SENSERANK_OPTS", "-Dsenserank.cache=" + folder.resolve("cache"));
    return command
        .directory(folder.toFile())
        .redirectError(folder.resolve("errors").toFile())
        .start();
  }
}
