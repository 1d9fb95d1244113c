package io.senserank.solr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Runs the examples of a page of the manual, with {@code SOLR} set to a collection's address. */
record Manual(String page, String url, Path folder) {
  /** The page's blocks of code in a language, in order. */
  List<String> examples(String language) throws IOException {
    return Pattern.compile("(?ms)^ *```" + language + "\\n(.*?)\\n *```")
        .matcher(Files.readString(Path.of("docs", page)))
        .results()
        .map(block -> block.group(1).stripIndent())
        .toList();
  }

  /** The responses to a block of {@code curl} commands, each of which must succeed. */
  List<JsonNode> curl(String commands) throws Exception {
    String output = run("bash", "-ec", commands.replace("curl ", "curl -sS "));
    List<JsonNode> responses =
        Endpoint.JSON.readerFor(JsonNode.class).<JsonNode>readValues(output).readAll();
    assertThat(responses)
        .as(commands)
        .isNotEmpty()
        .allMatch(json -> json.at("/responseHeader/status").asInt(1) == 0);
    return responses;
  }

  /** Uses Debian's Python, and skips the test where that lacks pysolr. */
  String python(String script) throws Exception {
    assumeTrue(
        Files.exists(Path.of("/usr/lib/python3/dist-packages/pysolr.py")),
        "python3-pysolr is not installed");
    return run("/usr/bin/python3", "-c", script);
  }

  String java(String source) throws Exception {
    return run(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-cp",
        System.getProperty("java.class.path"),
        Files.writeString(folder.resolve("Example.java"), source).toString());
  }

  private String run(String... command) throws Exception {
    Path errors = folder.resolve("errors");
    ProcessBuilder builder = new ProcessBuilder(command).redirectError(errors.toFile());
    builder.environment().putAll(Map.of("SOLR", url, "no_proxy", "127.0.0.1"));
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(Files.readString(errors)).isZero();
    return output;
  }
}
