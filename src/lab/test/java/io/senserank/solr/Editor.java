package io.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.SenseRank;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Adds, changes and deletes documents, and remembers what Solr acknowledged. Not thread-safe. */
final class Editor {
  private static final int IDS = 5000;

  private final List<String> texts = List.copyOf(Forum.questions().values());
  private final Map<String, String> acknowledged = new HashMap<>();
  private final AtomicLong changes = new AtomicLong();

  /** Makes one change. {@code send} posts an update, and returns once it is acknowledged. */
  void change(Random random, Consumer<Object> send) {
    String id = "w" + random.nextInt(IDS);
    String text = texts.get(random.nextInt(texts.size())) + " " + random.nextInt(1000);
    if (random.nextInt(4) == 0) {
      send.accept(Map.of("delete", id));
      acknowledged.remove(id);
    } else {
      Object value = acknowledged.containsKey(id) ? Map.of("set", text) : text;
      send.accept(List.of(Map.of("id", id, "question", value, "forum_s", "written")));
      acknowledged.put(id, text);
    }
    changes.incrementAndGet();
  }

  /** How many have been acknowledged; any thread may ask. */
  long changes() {
    return changes.get();
  }

  /** Each acknowledged document is there, with the doc values of its last text, and no other is. */
  void assertNothingLost(Endpoint solr) {
    Answer all =
        solr.select(
            "q=forum_s:written",
            "rows=" + IDS,
            "t=" + Forum.TEXT,
            "fl=id,question,s:sense(question,$t)");
    Map<String, String> found = new HashMap<>();
    all.docs().forEach(doc -> found.put(doc.get("id").asText(), doc.get("question").asText()));
    assertThat(found).as(solr.url()).isNotEmpty().containsExactlyInAnyOrderEntriesOf(acknowledged);
    SenseRank rank = SenseRank.bundled();
    assertThat(all.numbers("s"))
        .allSatisfy(
            (id, score) -> assertThat(score).isEqualTo(rank.score(Forum.TEXT, found.get(id))));
  }
}
