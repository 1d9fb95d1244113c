package io.senserank.solr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Runs the examples of a page of the manual in a folder, with {@code SOLR} set to an address. */
record Manual(Path page, String url, Path folder) {
  /** The page's blocks of code in a language, in order. */
  List<String> examples(String language) throws IOException {
    return Pattern.compile("(?ms)^ *```" + language + "\\n(.*?)\\n *```")
        .matcher(Files.readString(page))
        .results()
        .map(block -> block.group(1).stripIndent())
        .toList();
  }

  /** The commands of its shell blocks, without comments. A command goes on in indented lines. */
  List<String> commands() throws IOException {
    return examples("sh").stream()
        .flatMap(Pattern.compile("\\n+(?=\\S)")::splitAsStream)
        .map(command -> command.replaceAll("(?m) +# .*$", ""))
        .toList();
  }

  /** The output of commands, each of which must succeed. */
  String shell(String commands) throws Exception {
    return run("bash", "-ec", commands);
  }

  /** The responses to a block of {@code curl} commands, each of which must succeed. */
  List<JsonNode> curl(String commands) throws Exception {
    String output = shell(commands.replace("curl ", "curl -sS "));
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

  String java(String source, String classpath) throws Exception {
    return run(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-cp",
        classpath,
        Files.writeString(folder.resolve("Example.java"), source).toString());
  }

  Process start(String... command) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(folder.resolve("errors").toFile());
    builder.environment().putAll(Map.of("SOLR", url, "no_proxy", "127.0.0.1"));
    return builder.start();
  }

  private String run(String... command) throws Exception {
    Process process = start(command);
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(() -> contentOf(folder.resolve("errors").toFile())).isZero();
    return output;
  }
}
