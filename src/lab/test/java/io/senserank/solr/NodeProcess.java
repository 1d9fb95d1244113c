package io.senserank.solr;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.apache.solr.embedded.JettyConfig;
import org.apache.solr.embedded.JettySolrRunner;

/** A SolrCloud node in a process of its own, so that it can be killed without warning. */
final class NodeProcess implements AutoCloseable {
  private static final String READY = "listening on ";
  private static final String SETTINGS =
      """
      <solr><solrcloud>
        <str name="host">127.0.0.1</str>
        <int name="hostPort">${hostPort}</int>
        <str name="hostContext">solr</str>
        <int name="zkClientTimeout">10000</int>
      </solrcloud></solr>
      """;

  private final Path home;
  private final String zooKeeper;
  private Process process;
  private String port = "0";

  NodeProcess(Path home, String zooKeeper) throws IOException {
    this.home = Files.createDirectories(home);
    this.zooKeeper = zooKeeper;
    Files.writeString(home.resolve("solr.xml"), SETTINGS);
    start();
  }

  /** Serves until standard input ends, as it does if the test dies. */
  public static void main(String[] args) throws Exception {
    Properties settings = new Properties();
    settings.setProperty("zkHost", args[1]);
    JettyConfig config = JettyConfig.builder().setPort(Integer.parseInt(args[2])).build();
    JettySolrRunner node = new JettySolrRunner(args[0], settings, config);
    node.start();
    System.out.println(READY + node.getLocalPort());
    System.in.readAllBytes();
    Runtime.getRuntime().halt(0);
  }

  /** Starts it, on the port and with the data that it had. */
  void start() throws IOException {
    process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                NodeProcess.class.getName(),
                home.toString(),
                zooKeeper,
                port)
            .redirectError(ProcessBuilder.Redirect.appendTo(home.resolve("log").toFile()))
            .start();
    BufferedReader output = process.inputReader(UTF_8);
    port =
        output
            .lines()
            .filter(line -> line.startsWith(READY))
            .findFirst()
            .orElseThrow()
            .substring(READY.length());
  }

  String name() {
    return "127.0.0.1:" + port + "_solr";
  }

  Endpoint endpoint(String collection) {
    return new Endpoint("http://127.0.0.1:" + port + "/solr/" + collection);
  }

  /** As {@code kill -9}: nothing is flushed, and neither peers nor ZooKeeper are told. */
  void kill() {
    process.destroyForcibly().onExit().join();
  }

  @Override
  public void close() {
    kill();
  }
}
