package io.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import com.google.common.util.concurrent.Uninterruptibles;
import io.senserank.Post;
import io.senserank.files.Entry;
import io.senserank.files.TextFile;
import io.senserank.local.Configset;
import io.senserank.local.ProductFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.apache.solr.embedded.JettyConfig;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Two shards and a PULL replica in one 512 MB process take checked posts, atomic updates and
 * searches, while the lexicon is switched every ten seconds.
 */
@Tag("long")
class MixedLoadTest {
  private static final Duration LENGTH =
      Duration.ofSeconds(Integer.getInteger("senserank.mixed.seconds", 600));
  private static final Duration PAUSE =
      Duration.ofMillis(Integer.getInteger("senserank.mixed.pauseMillis", 100));
  private static final Duration BETWEEN_SWITCHES = Duration.ofSeconds(10);

  /** The check gives up on a shard after this long, and stores the post unchecked. */
  private static final Duration STALL = Duration.ofSeconds(10);

  private static final int WRITERS = 4;
  private static final String CHECKED = "/update?processor=check-duplicates";

  /** What Solr has acknowledged of a document. */
  private record Acknowledged(String title, int votes, List<String> rejected) {}

  private final Map<String, Acknowledged> acknowledged = new ConcurrentHashMap<>();
  private final AtomicInteger ids = new AtomicInteger();
  private final AtomicInteger marks = new AtomicInteger();
  private final AtomicLong slowest = new AtomicLong();
  private final List<Entry> samples;

  MixedLoadTest() throws IOException {
    samples = new ArrayList<>(TextFile.read(ProductFiles.samplePosts()));
    samples.addAll(TextFile.read(ProductFiles.sampleQuestions()));
  }

  @Test
  void noRequestFailsOrStallsAndNothingAcknowledgedIsLost(@TempDir Path folder) throws Exception {
    Path home = folder.resolve("node");
    try (Cluster cluster = new Cluster(folder, 0, JettyConfig.builder().build(), null);
        NodeProcess node = new NodeProcess(home, cluster.zooKeeper())) {
      Files.copy(Path.of("test-index/format-3/small.lexicon"), home.resolve("small.lexicon"));
      cluster.create("forum", Configset.shipped(), 1);
      node.endpoint("admin")
          .get("/collections?action=ADDREPLICA&collection=forum&shard=shard1&type=pull")
          .ok();
      List<Endpoint> cores =
          cluster.awaitActive("forum", 3).stream()
              .map(core -> node.endpoint(core.getCoreName()))
              .toList();
      Endpoint forum = node.endpoint("forum");
      AtomicInteger switches = new AtomicInteger();
      try (Load load = new Load()) {
        for (int writer = 0; writer < WRITERS; writer++) {
          List<String> own = new ArrayList<>();
          load.repeat(1, random -> write(any(cores, random), own, random));
        }
        load.repeat(
            1,
            random ->
                timed(() -> forum.ask("/duplicates", "q=" + any(samples, random).post().title())));
        load.repeat(
            1,
            random -> {
              Uninterruptibles.sleepUninterruptibly(BETWEEN_SWITCHES);
              String file = switches.getAndIncrement() % 2 == 0 ? "small.lexicon" : "";
              timed(() -> forum.post("/config/lexicons", Map.of("file", file)));
            });
        load.runFor(LENGTH);
        System.out.printf(
            "%d requests, %d posts, %d marks, %d switches; the slowest request took %d ms%n",
            load.steps(), ids.get(), marks.get(), switches.get(), slowest.get());
      }
      forum.update(List.of()).ok();
      assertThat(stored(forum)).isEqualTo(acknowledged);
      assertThat(marks.get()).isPositive();
      assertThat(slowest.get()).isLessThan(STALL.toMillis());
    }
  }

  /** Each writer changes only its own documents, so that it knows what they must hold. */
  private void write(Endpoint core, List<String> own, Random random) {
    int kind = own.isEmpty() ? 0 : random.nextInt(8);
    if (kind < 3) {
      List<Map<String, Object>> batch = new ArrayList<>();
      for (int left = random.nextInt(20) == 0 ? 30 : 1; left > 0; left--) {
        String id = "p" + ids.getAndIncrement();
        Post post = any(samples, random).post();
        batch.add(Map.of("id", id, "question", post.title(), "body", post.body()));
        acknowledged.put(id, new Acknowledged(post.title(), 0, List.of()));
        own.add(id);
      }
      timed(() -> core.post(CHECKED, batch));
      return;
    }
    String id = any(own, random);
    Acknowledged was = acknowledged.get(id);
    String title = any(samples, random).post().title();
    String other = "other" + random.nextLong();
    Map<String, Object> update = new HashMap<>(Map.of("id", id));
    Acknowledged now =
        switch (kind) {
          case 3 -> {
            update.put("question", Map.of("set", title));
            yield new Acknowledged(title, was.votes, was.rejected);
          }
          case 4 -> {
            update.put("question", title);
            yield new Acknowledged(title, 0, was.rejected);
          }
          case 5 -> {
            update.put("not_duplicate_of", Map.of("add", other));
            List<String> rejected = new ArrayList<>(was.rejected);
            rejected.add(other);
            yield new Acknowledged(was.title, was.votes, rejected);
          }
          default -> {
            update.put("votes_i", Map.of("inc", 1));
            yield new Acknowledged(was.title, was.votes + 1, was.rejected);
          }
        };
    timed(() -> core.post(random.nextBoolean() ? CHECKED : "/update", List.of(update)));
    acknowledged.put(id, now);
  }

  private void timed(Supplier<Answer> request) {
    long start = System.nanoTime();
    JsonNode report = request.get().ok().path("duplicateCheck");
    slowest.accumulateAndGet(Duration.ofNanos(System.nanoTime() - start).toMillis(), Math::max);
    assertThat(report.path("unchecked")).isEmpty();
    marks.addAndGet(report.path("marked").size());
    Uninterruptibles.sleepUninterruptibly(PAUSE);
  }

  private Map<String, Acknowledged> stored(Endpoint forum) {
    Map<String, Acknowledged> found = new HashMap<>();
    Answer all =
        forum.select(
            "q=*:*",
            "rows=" + ids.get(),
            "fl=id,question,votes_i,not_duplicate_of",
            "shards.preference=replica.leader:true");
    for (JsonNode post : all.docs()) {
      List<String> rejected =
          Streams.stream(post.path("not_duplicate_of")).map(JsonNode::asText).toList();
      found.put(
          post.get("id").asText(),
          new Acknowledged(post.path("question").asText(), post.path("votes_i").asInt(), rejected));
    }
    return found;
  }

  private static <T> T any(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
