package io.senserank.eval.speed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.common.collect.Lists;
import io.senserank.SharedData;
import io.senserank.eval.Contender;
import io.senserank.eval.RetrievalSet;
import io.senserank.eval.SelectClient;
import io.senserank.files.Entry;
import io.senserank.local.Configset;
import io.senserank.local.Indexer;
import io.senserank.local.LocalSolr;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.apache.solr.client.solrj.SolrClient;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A large index in a 512 MB heap. Times are printed, not asserted. */
@Tag("long")
class ScaleTest {
  private static final int DOCUMENTS = Integer.getInteger("senserank.scale.documents", 1_000_000);
  private static final int STEPS = 4;
  private static final int QUERIES = 1000;

  @Test
  void theIndexGrowsLinearlyAndIsStillSearched() throws Exception {
    RetrievalSet set = RetrievalSet.read(SharedData.path("data/questions/quora-dev"), QUERIES);
    List<String> questions = Lists.transform(set.corpus(), Entry::text);
    List<Entry> documents = spliced(questions);
    try (SolrProcess solr = new SolrProcess(List.of())) {
      SelectClient plain =
          new SelectClient(solr.create("plain", Configset.withoutPlugin().forMeasuring()));
      SelectClient sense =
          new SelectClient(solr.create("sense", Configset.shipped().forMeasuring()));
      index(plain, documents);
      List<Long> sizes = index(sense, documents);
      assertThat(sizes.get(STEPS - 1)).isCloseTo(STEPS * sizes.get(0), withinPercentage(20));
      assertThat(
              sense.search(Contender.sense("sense").request().apply(documents.get(0).post()), 10))
          .contains(new SelectClient.Hit(documents.get(0).id(), 1));

      LatencyRace race = new LatencyRace(solr);
      race.add(Contender.bm25(Indexer.QUESTION), plain);
      race.add(Contender.sense("kernel"), sense);
      race.add(Contender.sense("sense"), sense);
      race.run("Latency", set.documents().subList(0, 3 * QUERIES), set.questions())
          .print(new PrintWriter(System.out, true, UTF_8));
    }
  }

  /** The index's size after each step. */
  private static List<Long> index(SelectClient core, List<Entry> documents) throws Exception {
    List<Long> sizes = new ArrayList<>();
    try (SolrClient client = LocalSolr.newClient(core.coreUrl())) {
      for (List<Entry> step : Lists.partition(documents, documents.size() / STEPS)) {
        long start = System.nanoTime();
        Indexer.index(client, step);
        double seconds = (System.nanoTime() - start) / 1e9;
        long size = core.indexBytes();
        sizes.add(size);
        System.out.printf(
            "%s: %d more documents in %.1f s, %d bytes in all%n",
            core.coreUrl(), step.size(), seconds, size);
      }
    }
    return sizes;
  }

  /** Distinct questions, each the first half of one real question and the second of another. */
  private static List<Entry> spliced(List<String> questions) {
    Random random = new Random(1);
    Set<String> texts = new LinkedHashSet<>();
    while (texts.size() < DOCUMENTS) {
      String first = questions.get(random.nextInt(questions.size()));
      String second = questions.get(random.nextInt(questions.size()));
      texts.add(first.substring(0, middle(first)) + second.substring(middle(second)));
    }
    List<Entry> entries = new ArrayList<>();
    texts.forEach(text -> entries.add(new Entry("g" + entries.size(), text)));
    return entries;
  }

  private static int middle(String text) {
    return text.lastIndexOf(' ', text.length() / 2) + 1;
  }
}
