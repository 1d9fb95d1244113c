package io.senserank.eval.speed;

import com.google.common.collect.Lists;
import io.senserank.embedding.Encoder;
import io.senserank.eval.DenseField;
import io.senserank.eval.Embeddings;
import io.senserank.eval.ResultTable;
import io.senserank.eval.SelectClient;
import io.senserank.files.Entry;
import io.senserank.local.Configset;
import io.senserank.local.Indexer;
import io.senserank.local.LocalSolr;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.common.SolrInputDocument;

/** Fills a core for each system, and times that for those that are entered. */
final class IndexingRace {
  /** The systems take turns, so that none meets a colder JVM. Each one's best pass counts. */
  private static final int PASSES = 12;

  private static final int DENSE_SAMPLE = 1000;

  private record Runner(
      String row,
      String url,
      List<Entry> entries,
      Function<List<Entry>, List<SolrInputDocument>> preparation,
      boolean checked) {}

  private final SolrProcess solr;
  private final List<Entry> corpus;
  private final List<Runner> runners = new ArrayList<>();

  IndexingRace(SolrProcess solr, List<Entry> corpus) {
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

  SelectClient fillDense(Configset configset, Embeddings embeddings)
      throws IOException, SolrServerException {
    return send(solr.create("dense", configset), DenseField.documents(corpus, embeddings));
  }

  /** Enters a core, which ends up with the corpus. The first is the one to compare with. */
  void enter(String row, SelectClient core) {
    runners.add(new Runner(row, core.coreUrl(), corpus, IndexingRace::documents, false));
  }

  /** Enters the whole corpus going through the duplicate check. */
  void enterChecked(Configset configset) throws IOException, SolrServerException {
    String url = solr.create("checked", configset);
    runners.add(
        new Runner(
            "SenseField, with the duplicate check", url, corpus, IndexingRace::documents, true));
  }

  /** Enters a sample only, which is embedded afresh on all cores. */
  void enterDense(Configset configset, Encoder encoder) throws IOException, SolrServerException {
    List<Entry> sample = corpus.subList(0, Math.min(DENSE_SAMPLE, corpus.size()));
    runners.add(
        new Runner(
            "dense, quantised, on " + sample.size(),
            solr.create("sample", configset),
            sample,
            entries -> {
              float[][] vectors = encoder.embed(Lists.transform(entries, Entry::text));
              return IntStream.range(0, vectors.length)
                  .mapToObj(i -> DenseField.document(entries.get(i), vectors[i]))
                  .toList();
            },
            false));
  }

  ResultTable run() throws IOException, SolrServerException {
    double[] rates = new double[runners.size()];
    for (int pass = 0; pass < PASSES; pass++) {
      for (int i = 0; i < rates.length; i++) {
        rates[i] = Math.max(rates[i], rate(runners.get(i)));
      }
    }
    ResultTable table = new ResultTable("Indexing: one client, commit included");
    for (int i = 0; i < rates.length; i++) {
      Runner runner = runners.get(i);
      long bytes = new SelectClient(runner.url).indexBytes();
      table.putFormatted(runner.row, "documents/s", "%,.0f", rates[i]);
      table.putFormatted(runner.row, "of text_en's rate", "%.1f%%", 100 * rates[i] / rates[0]);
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
