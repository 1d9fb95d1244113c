package io.senserank.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Solr as a user has it: a process with none of this project's classes or libraries. */
public final class StockSolrProcess implements AutoCloseable {
  private static final Pattern NOT_SOLRS =
      Pattern.compile(
          "senserank|corenlp|fastutil|jspecify|extjwnl|picocli|univocity|progressbar|jline"
              + "|libsvm|onnx|langchain4j|archunit|assertj");

  private final Process process;
  private final String url;

  /** Serves the home on a free port, by default with the heap that {@code bin/solr} chooses. */
  public StockSolrProcess(Path home, String... jvmOptions) throws IOException {
    String classpath =
        Splitter.on(File.pathSeparator)
            .splitToStream(System.getProperty("java.class.path"))
            .filter(entry -> entry.endsWith(".jar"))
            .filter(jar -> !NOT_SOLRS.matcher(new File(jar).getName()).find())
            .collect(joining(File.pathSeparator));
    ProcessBuilder command =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Dlog4j2.configurationFile=src/lab/main/resources/log4j2.xml",
            "-cp",
            classpath,
            "src/cli/test/resources/io/senserank/cli/StockSolr.java",
            home.toString());
    command.command().addAll(1, List.of(jvmOptions));
    // Of two settings the later counts.
    command.command().add(1, "-Xmx512m");
    process =
        command
            .redirectError(ProcessBuilder.Redirect.appendTo(home.resolve("solr.log").toFile()))
            .start();
    url = process.inputReader(UTF_8).readLine();
    assertThat(url)
        .as(() -> contentOf(home.resolve("solr.log").toFile()))
        .startsWith("http://127.0.0.1");
  }

  /** The address of Solr. */
  public String url() {
    return url;
  }

  @Override
  public void close() throws IOException {
    process.getOutputStream().close();
    process.onExit().join();
  }
}
