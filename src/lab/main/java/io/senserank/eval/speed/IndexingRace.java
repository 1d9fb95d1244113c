package io.senserank.eval.speed;

import com.google.common.collect.Lists;
import io.senserank.Post;
import io.senserank.embedding.Encoder;
import io.senserank.eval.Dense;
import io.senserank.eval.ResultTable;
import io.senserank.eval.SelectClient;
import io.senserank.files.Entry;
import io.senserank.local.Configset;
import io.senserank.local.Indexer;
import io.senserank.local.LocalSolr;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.common.SolrInputDocument;

/** Fills a core for each system, and times that for those that are entered. */
final class IndexingRace {
  /** Embedding is slow, and takes the same time once the JVM is warm. */
  private static final int MOST_DENSE_PASSES = 3;

  private record Runner(
      String row,
      String url,
      List<Entry> entries,
      Function<List<Entry>, List<SolrInputDocument>> preparation,
      boolean checked,
      int passes) {}

  private final TimedSolr solr;
  private final List<Entry> corpus;
  private final Effort effort;
  private final List<Runner> runners = new ArrayList<>();
  private int denseRow = -1;

  IndexingRace(TimedSolr solr, List<Entry> corpus, Effort effort) {
    this.effort = effort;
    this.solr = solr;
    this.corpus = corpus;
  }

  SelectClient fill(String name, Configset configset) throws IOException, SolrServerException {
    return fill(name, configset, corpus);
  }

  SelectClient fill(String name, Configset configset, List<Entry> entries)
      throws IOException, SolrServerException {
    return send(solr.create(name, configset), documents(entries));
  }

  SelectClient fillDense(Configset configset, Function<Post, float[]> vectors)
      throws IOException, SolrServerException {
    return send(solr.create("dense", configset), Dense.documents(corpus, vectors));
  }

  /** Enters the whole corpus. The first system is the one to compare with. */
  void enter(String row, Configset configset, boolean checked)
      throws IOException, SolrServerException {
    String url = solr.create("indexing" + runners.size(), configset);
    runners.add(new Runner(row, url, corpus, IndexingRace::documents, checked, effort.passes()));
  }

  /** Enters a random sample only, which is embedded afresh on all cores. */
  void enterDense(Configset configset, Dense dense, Encoder encoder)
      throws IOException, SolrServerException {
    List<Entry> shuffled = new ArrayList<>(corpus);
    Collections.shuffle(shuffled, new Random(0));
    List<Entry> sample = shuffled.subList(0, Math.min(effort.denseSample(), corpus.size()));
    denseRow = runners.size();
    runners.add(
        new Runner(
            "dense, quantised, on " + sample.size(),
            solr.create("sample", configset),
            sample,
            entries ->
                Dense.documents(
                    entries, dense.embedded(Lists.transform(entries, Entry::post), encoder)),
            /* checked= */ false,
            MOST_DENSE_PASSES));
  }

  /** The systems take turns, so that none meets a colder JVM. Each one's best pass counts. */
  ResultTable run() throws IOException, SolrServerException {
    double[] rates = new double[runners.size()];
    for (int left = effort.passes(); left > 0; left--) {
      for (int i = 0; i < rates.length; i++) {
        if (left <= runners.get(i).passes) {
          rates[i] = Math.max(rates[i], rate(runners.get(i)));
        }
      }
    }
    ResultTable table =
        new ResultTable("Indexing through solr-config/: one client, commit included");
    for (int i = 0; i < rates.length; i++) {
      Runner runner = runners.get(i);
      long bytes = new SelectClient(runner.url).indexBytes();
      table.putFormatted(runner.row, "documents/s", "%,.0f", rates[i]);
      table.putFormatted(runner.row, "of text_en's rate", "%.1f%%", 100 * rates[i] / rates[0]);
      if (denseRow >= 0) {
        table.putFormatted(runner.row, "× dense's", "%.1f", rates[i] / rates[denseRow]);
      }
      table.putFormatted(runner.row, "bytes/document", "%,d", bytes / runner.entries.size());
    }
    return table;
  }

  private static double rate(Runner runner) throws IOException, SolrServerException {
    try (SolrClient client = LocalSolr.newClient(runner.url)) {
      client.deleteByQuery("*:*");
      client.commit();
      long start = System.nanoTime();
      Indexer.indexDocuments(client, runner.preparation.apply(runner.entries), runner.checked);
      return runner.entries.size() * 1e9 / (double) (System.nanoTime() - start);
    }
  }

  private static SelectClient send(String url, List<SolrInputDocument> documents)
      throws IOException, SolrServerException {
    try (SolrClient client = LocalSolr.newClient(url)) {
      Indexer.indexDocuments(client, documents);
    }
    return new SelectClient(url);
  }

  private static List<SolrInputDocument> documents(List<Entry> entries) {
    return Lists.transform(entries, Indexer::document);
  }
}
