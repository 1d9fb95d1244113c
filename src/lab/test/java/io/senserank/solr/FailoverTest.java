package io.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.util.concurrent.Uninterruptibles;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.apache.solr.embedded.JettyConfig;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two shards with two replicas lose their leaders to a kill under load, and get them back. */
@Tag("long")
class FailoverTest {
  private static final Duration PHASE =
      Duration.ofSeconds(Integer.getInteger("senserank.failover.seconds", 30)).dividedBy(3);
  private static final int ATTEMPTS = 240;
  private static final Duration PAUSE = Duration.ofMillis(250);

  @Test
  void noAcknowledgedDocumentIsLostAndAnswersStayRight(@TempDir Path folder) throws Exception {
    try (Cluster cluster = new Cluster(folder, 1, JettyConfig.builder().build(), null);
        NodeProcess victim = new NodeProcess(folder.resolve("victim"), cluster.zooKeeper())) {
      cluster.createLedBy(victim.name(), "forum", Forum.configset());
      Endpoint solr = cluster.endpoint(0, "forum");
      Forum.fill(solr);
      Endpoint unchanging =
          solr.with(
              "fq=-forum_s:written",
              "sort=score desc,id asc",
              "sense.depth=1000",
              "fl=id,score,[sense]");
      List<String> queries =
          List.of(
              Forum.SENSE, "q={!sense like=q1}", "q={!sense like=q2}", "q={!sense}" + Forum.BROAD);
      List<JsonNode> expected =
          queries.stream().map(query -> unchanging.select(query).docs()).toList();

      Editor editor = new Editor();
      AtomicInteger retries = new AtomicInteger();
      try (Load load = new Load()) {
        load.repeat(
            4,
            random -> {
              int i = random.nextInt(queries.size());
              assertThat(retry(() -> unchanging.select(queries.get(i)), retries).docs())
                  .isEqualTo(expected.get(i));
            });
        load.repeat(
            1,
            random ->
                editor.change(
                    random, update -> retry(() -> solr.post("/update", update), retries)));
        load.runFor(PHASE);
        victim.kill();
        long edits = editor.changes();
        // Until ZooKeeper misses the node, no shard has a leader.
        load.runUntil(() -> editor.changes() > edits + 10);
        load.runFor(PHASE);
        victim.start();
        load.runFor(PHASE);
        System.out.println(load.steps() + " searches and changes, " + retries + " sent again");
      }
      // A replica that is recovering ignores a commit, so this waits until none is.
      cluster.awaitReplicas("forum", 2);
      solr.update(List.of()).ok();
      for (Endpoint node : List.of(solr, victim.endpoint("forum"))) {
        editor.assertNothingLost(node.with("shards.preference=replica.location:local"));
      }
    }
  }

  /** Solr fails requests that were on their way to the node, and updates until it has a leader. */
  private static Answer retry(Supplier<Answer> request, AtomicInteger retries) {
    Answer answer = request.get();
    for (int left = ATTEMPTS; left > 0 && answer.status() >= 500; left--) {
      retries.incrementAndGet();
      Uninterruptibles.sleepUninterruptibly(PAUSE);
      answer = request.get();
    }
    answer.ok();
    return answer;
  }
}
