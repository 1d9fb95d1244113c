package io.senserank.eval.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.senserank.local.Configset;
import io.senserank.local.LocalSolr;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.request.CoreAdminRequest;

/** A {@link LocalSolr} in a process of its own, so that its heap and its CPU time are its alone. */
public final class SolrProcess implements TimedSolr {
  /** The heap and the collector that {@code bin/solr} chooses. */
  private static final List<String> JVM_OPTIONS = List.of("-Xms512m", "-Xmx512m", "-XX:+UseG1GC");

  /** Sets replies apart from what the JVM prints, such as a profiler's greeting. */
  private static final String REPLY = "reply ";

  private final Process process;
  private final BufferedReader replies;
  private final String url;
  private final Path home;
  private final SolrClient client;

  /** Starts it on a free port, in a folder that closing removes. */
  public SolrProcess(List<String> moreJvmOptions) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(JVM_OPTIONS);
    command.addAll(moreJvmOptions);
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), SolrProcess.class.getName()));
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    replies = process.inputReader(UTF_8);
    url = reply();
    home = Path.of(reply());
    client = LocalSolr.newClient(url);
  }

  /** Serves until standard input ends, answering each line of it with the size of the heap. */
  public static void main(String[] args) throws IOException {
    try (LocalSolr solr = LocalSolr.standalone()) {
      System.out.println(REPLY + solr.url());
      System.out.println(REPLY + solr.home());
      BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
      MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
      while (requests.readLine() != null) {
        memory.gc();
        System.out.println(REPLY + memory.getHeapMemoryUsage().getUsed());
      }
    }
    System.exit(0);
  }

  @Override
  public String create(String name, Configset configset) throws IOException, SolrServerException {
    configset.writeTo(home.resolve(name).resolve("conf"));
    CoreAdminRequest.createCore(name, name, client);
    return url + "/" + name;
  }

  @Override
  public Duration cpuTime() {
    return process.info().totalCpuDuration().orElse(Duration.ZERO);
  }

  @Override
  public long liveHeap() throws IOException {
    process.getOutputStream().write('\n');
    process.getOutputStream().flush();
    return Long.parseLong(reply());
  }

  @Override
  public void close() throws IOException {
    client.close();
    process.getOutputStream().close();
    process.onExit().join();
  }

  private String reply() throws IOException {
    for (String line = replies.readLine(); line != null; line = replies.readLine()) {
      if (line.startsWith(REPLY)) {
        return line.substring(REPLY.length());
      }
    }
    throw new IOException("Solr's process has ended");
  }
}
