package io.senserank.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnpackingTest {
  @TempDir private Path cache;

  /** Opens the bundled lexicon with the given cache, as a Solr node does at its first start. */
  public static void main(String[] args) {
    assertWhole(Lexicons.in(Path.of(args[0])).bundled());
  }

  @Test
  void afterAKillTwoProcessesAndTwoThreadsAtOnceGetAWholeLexicon() throws Exception {
    Process killed = open();
    while (files("glob:**/index-*/*.fdt").isEmpty()) {
      assertThat(killed.isAlive()).isTrue();
      Thread.sleep(10);
    }
    killed.destroyForcibly().waitFor();
    assertThat(files("glob:**/index-*/.checksums")).isEmpty();

    Process other = open();
    CompletableFuture<Lexicon> thread =
        CompletableFuture.supplyAsync(() -> Lexicons.in(cache).bundled());
    Lexicon own = Lexicons.in(cache).bundled();

    assertWhole(own);
    assertThat(thread.get()).isSameAs(own);
    assertThat(other.waitFor()).isZero();
    assertThat(files("glob:**/index-*/*.si")).hasSize(1);
  }

  private static void assertWhole(Lexicon lexicon) {
    assertThat(lexicon.synsetCount()).isEqualTo(117_659);
    assertThat(lexicon.entry("en", "zyrian")).isNotNull();
    assertThat(lexicon.gloss(117_658)).isNotEmpty();
  }

  private Process open() throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = System.getProperty("java.class.path");
    return new ProcessBuilder(
            java, "-Xmx256m", "-cp", classes, getClass().getName(), cache.toString())
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start();
  }

  /** Goes by names alone, since the other process renames files meanwhile. */
  private List<Path> files(String pattern) {
    return children(cache)
        .flatMap(UnpackingTest::children)
        .filter(cache.getFileSystem().getPathMatcher(pattern)::matches)
        .toList();
  }

  private static Stream<Path> children(Path folder) {
    return Stream.of(folder.toFile().list()).map(folder::resolve);
  }
}
