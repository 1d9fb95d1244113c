package io.senserank.solr.posting;

import static io.senserank.solr.posting.Poster.GUITAR;
import static io.senserank.solr.posting.Poster.GUITAR_AGAIN;
import static io.senserank.solr.posting.Poster.SKY;
import static io.senserank.solr.posting.Poster.change;
import static io.senserank.solr.posting.Poster.question;
import static io.senserank.solr.posting.Poster.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.util.concurrent.Futures;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.request.CoreAdminRequest;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.util.NamedList;
import org.junit.jupiter.api.Test;

/** What the posting check does with work that overlaps, within a request and between them. */
abstract class ConcurrentPostingContract extends WholePostsContract {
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

  /** In SolrCloud each pair goes to two cores. */
  @Test
  void ofTwoCopiesPostedAtOnceTheYoungerIsMarkedBeforeItsResponse() throws Exception {
    List<Poster> cores = cores();
    for (int round = 0; round < 30; round++) {
      List<String> ids = List.of(round + "-0", round + "-1");
      String text = "Why is parcel " + round + " late?";
      atOnce(2, i -> cores.get(i % cores.size()).post("exact", question(ids.get(i), text)));

      List<SolrDocument> pair = new ArrayList<>(forum.solr().getById(ids));
      pair.sort(Comparator.comparing(post -> (Long) post.get("first_posted")));
      assertThat(pair)
          .extracting(post -> post.get("duplicate_of"))
          .containsExactly(null, pair.get(0).get("id"));
    }
  }

  @Test
  void ofFourCopiesPostedAtOnceAllButOneAreRefused() throws Exception {
    List<Poster> cores = cores();
    for (int round = 0; round < 10; round++) {
      empty();
      List<Throwable> refusals =
          atOnce(
              4,
              i ->
                  catchThrowable(
                      () -> cores.get(i % cores.size()).post("refuse", question("q" + i, GUITAR))));

      assertThat(refusals).containsOnlyOnce((Throwable) null);
      assertThat(forum.solr().getById(List.of("q0", "q1", "q2", "q3"))).hasSize(1);
    }
  }

  @Test
  void noPostIsRefusedForACopyThatSolrIsRejectingAtThatMoment() throws Exception {
    List<Poster> cores = cores();
    for (int round = 0; round < 10; round++) {
      empty();
      // The first core is its leader, so no other is trusted to have stored it.
      SolrInputDocument wrong = with(question("b", GUITAR), "votes_i", "many");
      List<Throwable> failures =
          atOnce(
              2,
              i ->
                  catchThrowable(
                      () ->
                          cores
                              .get(i % cores.size())
                              .post("refuse", i == 0 ? wrong : question("a", GUITAR))));

      assertThat(failures.get(0)).isNotNull();
      assertThat(failures.get(1)).isNull();
    }
  }

  @Test
  void twoChecksInEachOfTwoRequestsDoNotBlockEachOther() throws Exception {
    List<Poster> cores = cores();
    Map<String, String> both = Map.of("processor", "check-duplicates", "update.chain", "exact");
    for (int round = 0; round < 10; round++) {
      empty();
      List<NamedList<Object>> responses =
          atOnce(
              2,
              i ->
                  cores
                      .get(i % cores.size())
                      .send(both, question(i + "a", GUITAR), question(i + "b", GUITAR)));

      assertThat(responses.toString()).doesNotContain("unchecked");
      assertThat(forum.solr().getById(List.of("0a", "0b", "1a", "1b")))
          .extracting(post -> post.get("duplicate_of"))
          .hasSize(4)
          .containsOnlyOnce((Object) null);
    }
  }

  private static <T> List<T> atOnce(int clients, IntFunction<T> request)
      throws InterruptedException {
    CyclicBarrier together = new CyclicBarrier(clients);
    ExecutorService threads = Executors.newFixedThreadPool(clients);
    try {
      List<Callable<T>> requests = new ArrayList<>();
      for (int i = 0; i < clients; i++) {
        int client = i;
        requests.add(
            () -> {
              together.await();
              return request.apply(client);
            });
      }
      return threads.invokeAll(requests).stream().map(Futures::getUnchecked).toList();
    } finally {
      threads.shutdownNow();
    }
  }

  /** A client for each core of the forum, in the order of their shards. */
  private List<Poster> cores() throws Exception {
    NamedList<?> cores = CoreAdminRequest.getStatus(null, solr.client("")).getCoreStatus();
    return Streams.stream(cores)
        .map(Map.Entry::getKey)
        .filter(core -> core.startsWith("forum"))
        .sorted()
        .map(core -> new Poster(solr.client(core)))
        .toList();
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
