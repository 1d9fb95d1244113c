package io.senserank.solr.posting;

import static io.senserank.solr.posting.Poster.GUITAR;
import static io.senserank.solr.posting.Poster.GUITAR_AGAIN;
import static io.senserank.solr.posting.Poster.SKY;
import static io.senserank.solr.posting.Poster.change;
import static io.senserank.solr.posting.Poster.question;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.util.concurrent.Futures;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.request.CoreAdminRequest;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.util.NamedList;
import org.junit.jupiter.api.Test;

/** What the posting check does with work that overlaps, within a request and between them. */
abstract class ConcurrentPostingContract extends DuplicateCheckContract {
  @Test
  void everyAcknowledgedPostIsSeenWhileOthersAreBeingPosted() {
    List<Object> originals =
        IntStream.range(0, 40).parallel().mapToObj(this::originalOfSecondPosting).toList();

    assertThat(originals).isEqualTo(IntStream.range(0, 40).mapToObj(i -> "first" + i).toList());
  }

  @Test
  void aBatchGetsTheMarksOfItsQuestionsPostedOneByOne() throws Exception {
    List<String> texts =
        List.of(GUITAR, GUITAR_AGAIN, SKY, "Who invented tea?", "Is the sky blue?");
    List<Map<Object, Object>> marks = new ArrayList<>();
    for (int size : List.of(1, 60)) {
      empty();
      Random random = new Random(1);
      List<SolrInputDocument> changes = new ArrayList<>();
      for (int i = 0; i < 60; i++) {
        String id = "q" + random.nextInt(25);
        String text = texts.get(random.nextInt(texts.size()));
        changes.add(i % 3 == 0 ? change(id, "question", "set", text) : question(id, text));
      }
      for (List<SolrInputDocument> batch : Lists.partition(changes, size)) {
        forum.post(batch.toArray(SolrInputDocument[]::new));
      }
      Map<Object, Object> originals = new HashMap<>();
      forum
          .solr()
          .getById(IntStream.range(0, 25).mapToObj(i -> "q" + i).toList())
          .forEach(post -> originals.put(post.get("id"), post.get("duplicate_of")));
      marks.add(originals);
    }
    assertThat(marks.get(1)).hasSizeGreaterThan(15).isEqualTo(marks.get(0));
  }

  @Test
  void aBadDocumentInALongBatchStopsItThere() throws Exception {
    SolrInputDocument[] batch =
        IntStream.range(0, 60)
            .mapToObj(i -> question("a!" + i, "word" + i))
            .toArray(SolrInputDocument[]::new);
    batch[30] = question("a!30", "word0");
    assertThatThrownBy(() -> forum.post("refuse", batch))
        .hasMessageContaining("a!30 duplicates a!0");
    forum.solr().commit();
    assertThat(forum.solr().query(new SolrQuery("*:*")).getResults().getNumFound()).isEqualTo(30);
  }

  @Test
  void ofSimultaneousDuplicatesSentToOneCoreOnlyOneIsUnmarked() throws Exception {
    int clients = 4;
    CyclicBarrier together = new CyclicBarrier(clients);
    ExecutorService threads = Executors.newFixedThreadPool(clients);
    try {
      Poster core = oneCore();
      for (int round = 0; round < 15; round++) {
        String text = "Why is parcel " + round + " late?";
        List<Callable<Object>> posts = new ArrayList<>();
        for (int client = 0; client < clients; client++) {
          String id = round + "-" + client;
          posts.add(
              () -> {
                together.await();
                core.post("exact", question(id, text));
                return core.originalOf(id);
              });
        }
        assertThat(threads.invokeAll(posts))
            .extracting(Futures::getUnchecked)
            .containsOnlyOnce((Object) null);
      }
    } finally {
      threads.shutdownNow();
    }
  }

  private Poster oneCore() throws Exception {
    NamedList<?> cores = CoreAdminRequest.getStatus(null, solr.client("")).getCoreStatus();
    String name =
        Streams.stream(cores)
            .map(Map.Entry::getKey)
            .filter(core -> core.startsWith("forum"))
            .findFirst()
            .orElseThrow();
    return new Poster(solr.client(name));
  }

  private Object originalOfSecondPosting(int number) {
    try {
      String text = "Why is order " + number + " late?";
      forum.post("exact", question("first" + number, text));
      forum.post("exact", question("second" + number, text));
      return forum.originalOf("second" + number);
    } catch (Exception e) {
      throw new AssertionError(e);
    }
  }
}
