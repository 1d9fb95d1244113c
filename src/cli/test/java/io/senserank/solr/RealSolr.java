package io.senserank.solr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import io.senserank.cli.Run;
import io.senserank.local.Configset;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * A node of a Solr distribution, run by {@code bin/solr} with its defaults: the security manager
 * where Java has one, and 512 MB of heap. It has its own copy of the distribution.
 */
final class RealSolr implements AutoCloseable {
  /** Names a folder with one distribution in each subfolder, which is named for its version. */
  static final String DISTRIBUTIONS = "senserank.solrs";

  /** In so short a life, the optimising compiler takes more time than it saves. */
  private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

  private final Path folder;
  private final String version;
  private final int port = freePort();
  private Process process;

  RealSolr(String version, Path folder) throws IOException {
    this.version = version;
    this.folder = folder;
    Path distribution = Path.of(System.getProperty(DISTRIBUTIONS), version);
    for (String part : List.of("bin", "server")) {
      FileUtils.copyDirectory(
          distribution.resolve(part).toFile(), installation().resolve(part).toFile());
    }
    assertThat(installation().resolve("bin/solr").toFile().setExecutable(true)).isTrue();
    Files.createDirectories(folder.resolve("tmp"));
  }

  static Stream<String> versions() {
    return Stream.of(new File(System.getProperty(DISTRIBUTIONS)).list()).sorted();
  }

  int major() {
    return version.startsWith("9.") ? 9 : 10;
  }

  Path installation() {
    return folder.resolve("solr");
  }

  Path home() {
    return installation().resolve("server/solr");
  }

  String url() {
    return "http://localhost:" + port + "/solr";
  }

  Endpoint endpoint(String name) {
    return new Endpoint(url() + "/" + name);
  }

  void startStandalone(String... options) throws Exception {
    start(major() == 9 ? List.of() : List.of("--user-managed"), options);
  }

  /** With a ZooKeeper of its own. */
  void startCloud(String... options) throws Exception {
    start(major() == 9 ? List.of("-c") : List.of(), options);
  }

  void join(RealSolr first, String... options) throws Exception {
    start(List.of("-z", "localhost:" + (first.port + 1000)), options);
  }

  private void start(List<String> mode, String... options) throws Exception {
    ProcessBuilder start = solr("start", "-f", "-p", Integer.toString(port), "--force");
    start.command().addAll(mode);
    // The security policy allows all of the temporary folder, where the tests' files lie.
    start
        .environment()
        .put(
            "SOLR_OPTS",
            QUICK_START
                + " -Djava.io.tmpdir="
                + folder.resolve("tmp")
                + " "
                + String.join(" ", options));
    Path logs = Files.createDirectories(Path.of("target/solr-logs"));
    File log = logs.resolve(version + "-" + port + ".log").toFile();
    process = start.redirectOutput(log).start();
    Instant deadline = Instant.now().plus(Duration.ofMinutes(3));
    while (!answers()) {
      assertThat(process.isAlive() && Instant.now().isBefore(deadline))
          .as(() -> contentOf(log))
          .isTrue();
      Thread.sleep(200);
    }
  }

  private boolean answers() {
    try {
      return endpoint("admin").get("/cores").status() == 200;
    } catch (UncheckedIOException notYet) {
      return false;
    }
  }

  void create(String name, Configset configset, int shards) throws Exception {
    configset.writeTo(folder.resolve(name).resolve("conf"));
    create(name, folder.resolve(name).toString(), shards);
  }

  /** A core or collection from a configset's name or folder. */
  void create(String name, String configset, int shards) throws Exception {
    List<String> create = new ArrayList<>(List.of("create", "-c", name, "-d", configset));
    if (shards > 1) {
      create.addAll(
          List.of(version.startsWith("9.7") ? "-shards" : "--shards", Integer.toString(shards)));
    }
    run(create.toArray(String[]::new));
  }

  /** What a command of {@code bin/solr} printed, having checked that it succeeded. */
  String run(String... arguments) throws Exception {
    Process tool = solr(arguments).start();
    String printed = new String(tool.getInputStream().readAllBytes(), UTF_8);
    assertThat(tool.waitFor()).as(printed).isZero();
    return printed;
  }

  /** Runs {@code install} for one of this Solr's collections. */
  Run register(String collection, String... options) {
    return Run.of(
        Stream.concat(
                Stream.of("install", "--url", url(), "--collection", collection),
                Stream.of(options))
            .toArray());
  }

  private ProcessBuilder solr(String... arguments) {
    ProcessBuilder command = new ProcessBuilder(installation().resolve("bin/solr").toString());
    command.command().addAll(List.of(arguments));
    Map<String, String> variables = command.environment();
    variables.put(
        "SOLR_JAVA_HOME",
        major() == 9 ? System.getProperty("java.home") : System.getenv("SOLR10_JAVA_HOME"));
    variables.put(major() == 9 ? "SOLR_PORT" : "SOLR_PORT_LISTEN", Integer.toString(port));
    variables.put("SOLR_TOOL_OPTS", QUICK_START);
    return command.redirectErrorStream(true);
  }

  /** Solr also listens 1,000 ports below its own, and its ZooKeeper 1,000 above. */
  private static int freePort() {
    return ThreadLocalRandom.current()
        .ints(20_000, 30_000)
        .filter(port -> isFree(port) && isFree(port - 1000) && isFree(port + 1000))
        .findFirst()
        .orElseThrow();
  }

  private static boolean isFree(int port) {
    try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      return socket.isBound();
    } catch (IOException taken) {
      return false;
    }
  }

  @Override
  public void close() {
    if (process != null) {
      process.destroyForcibly().onExit().join();
    }
  }
}
