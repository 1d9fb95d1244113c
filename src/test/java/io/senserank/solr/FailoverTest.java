package io.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.util.concurrent.Uninterruptibles;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two shards with two replicas lose a node under load, and get it back. */
@Tag("long")
class FailoverTest {
  private static final Duration PHASE =
      Duration.ofSeconds(Integer.getInteger("senserank.failover.seconds", 30)).dividedBy(3);
  private static final int ATTEMPTS = 120;
  private static final Duration PAUSE = Duration.ofMillis(250);

  @Test
  void noAcknowledgedDocumentIsLostAndAnswersStayRight(@TempDir Path folder) throws Exception {
    try (Cluster cluster = new Cluster(folder)) {
      cluster.create("forum", Forum.configset(), 2);
      int victim = cluster.leadingNode("forum");
      Endpoint solr = cluster.endpoint(1 - victim, "forum");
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
        cluster.node(victim).stop();
        load.runFor(PHASE);
        cluster.node(victim).start();
        load.runFor(PHASE);
        System.out.println(load.steps() + " searches and changes, " + retries + " sent again");
      }
      assertEachNodeCatchesUp(cluster, editor);
    }
  }

  /** A replica that goes back into recovery misses the commit. What was lost never comes back. */
  private static void assertEachNodeCatchesUp(Cluster cluster, Editor editor) {
    for (int left = ATTEMPTS; ; left--) {
      cluster.awaitReplicas("forum", 2);
      cluster.endpoint(0, "forum").update(List.of()).ok();
      try {
        for (int node = 0; node < 2; node++) {
          editor.assertNothingLost(
              cluster.endpoint(node, "forum").with("shards.preference=replica.location:local"));
        }
        return;
      } catch (AssertionError behind) {
        if (left == 0) {
          throw behind;
        }
        System.out.println("A node is behind; checking again");
        Uninterruptibles.sleepUninterruptibly(PAUSE);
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
