package io.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.eval.speed.SolrProcess;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A Solr with a 512 MB heap under load: no failure, no lost document, and a level heap. */
@Tag("long")
class SoakTest {
  private static final int SECONDS = Integer.getInteger("senserank.soak.seconds", 600);
  private static final int QUERIES = Integer.getInteger("senserank.soak.queries", 200_000);
  private static final int RELOADS = Integer.getInteger("senserank.soak.reloads", 50);
  private static final int CLIENTS = 8;
  private static final long MOST_GROWTH = 16 << 20;

  private final List<String> questions = List.copyOf(Forum.questions().values());
  private SolrProcess process;
  private Endpoint solr;

  @BeforeEach
  void start() throws Exception {
    process = new SolrProcess(List.of("-XX:+ExitOnOutOfMemoryError"));
    solr = new Endpoint(process.create("soak", Forum.configset()));
    Forum.fill(solr);
  }

  @AfterEach
  void stop() throws IOException {
    process.close();
  }

  @Test
  void searchesChangesAndReloadsRunTogether() throws Exception {
    Editor editor = new Editor();
    List<Long> heap = new ArrayList<>();
    try (Load load = new Load()) {
      load.repeat(
          CLIENTS, random -> search(questions.get(random.nextInt(questions.size())), random));
      load.repeat(
          1,
          random -> {
            String commit = random.nextInt(100) == 0 ? "?commit=true" : "";
            editor.change(random, update -> solr.post("/update" + commit, update).ok());
          });
      for (int part = 0; part < 20; part++) {
        load.runFor(Duration.ofSeconds(SECONDS).dividedBy(20));
        heap.add(process.liveHeap());
        reload();
      }
      report(load.steps() + " searches and changes", heap);
    }
    solr.update(List.of()).ok();
    editor.assertNothingLost(solr);
    assertLevel(heap);
  }

  @Test
  void inventedWordsDoNotFillTheHeap() throws Exception {
    List<Long> heap = new ArrayList<>();
    try (Load load = new Load()) {
      load.repeat(
          CLIENTS,
          random ->
              solr.ask("/similar", "rows=1", "q=car " + invent(random) + " " + invent(random))
                  .ok());
      for (int part = 1; part <= 10; part++) {
        long due = (long) QUERIES * part / 10;
        load.runUntil(() -> load.steps() >= due);
        heap.add(process.liveHeap());
      }
    }
    report(QUERIES + " queries with invented words", heap);
    assertLevel(heap);
  }

  @Test
  void reloadsDoNotFillTheHeap() throws Exception {
    Random random = new Random(1);
    List<Long> heap = new ArrayList<>();
    for (int i = 0; i < RELOADS; i++) {
      reload();
      questions.subList(0, 20).forEach(text -> search(text, random));
      heap.add(process.liveHeap());
    }
    report(RELOADS + " reloads", heap);
    assertLevel(heap);
  }

  private void search(String text, Random random) {
    Endpoint with = solr.with("t=" + text + " " + random.nextInt(1000), "fl=id,score,[sense]");
    Answer answer =
        switch (random.nextInt(5)) {
          case 0 -> with.select("q={!sense like=q" + random.nextInt(1, 300) + "}");
          case 1 -> with.select("q={!dismax v=$t}", "rq={!sense_rerank v=$t}");
          case 2 ->
              with.select("q={!sense measure=duplicate v=$t}", "fq=forum_s:written", "hl=true");
          case 3 ->
              with.select("q={!sense partial=true v=$t}", "facet=true", "facet.field=forum_s");
          default -> with.select("q={!sense v=$t}");
        };
    Forum.assertNeverRise(answer);
  }

  private void reload() {
    new Endpoint(solr.url().replace("/soak", "")).get("/admin/cores?action=RELOAD&core=soak").ok();
  }

  private static String invent(Random random) {
    return random.ints(9, 'a', 'z' + 1).mapToObj(Character::toString).collect(Collectors.joining());
  }

  /** The caches fill in the first half. The least of a stretch leaves out requests in flight. */
  private static void assertLevel(List<Long> heap) {
    int size = heap.size();
    long middle = Collections.min(heap.subList(size / 2, size * 3 / 4));
    assertThat(Collections.min(heap.subList(size * 3 / 4, size))).isLessThan(middle + MOST_GROWTH);
  }

  private static void report(String load, List<Long> heap) {
    System.out.println(
        "Live heap in MB over " + load + ": " + heap.stream().map(bytes -> bytes >> 20).toList());
  }
}
