package io.senserank.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.Distribution;
import io.senserank.files.SolrCollection;
import io.senserank.files.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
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
    assertThat(output("install", home.toString())).startsWith("Installed");
    assertThat(home.resolve("lib")).isDirectoryContaining("glob:**/senserank-plugin-*.jar");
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
    return command
        .directory(folder.toFile())
        .redirectError(folder.resolve("errors").toFile())
        .start();
  }
}
