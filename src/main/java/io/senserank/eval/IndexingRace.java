package io.senserank.eval;

import com.google.common.collect.Lists;
import io.senserank.files.Entry;
import io.senserank.local.Configset;
import io.senserank.local.Indexer;
import io.senserank.local.LocalSolr;
import io.senserank.train.Encoder;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.common.SolrInputDocument;

/** Fills a core for each system, timing that if asked to. */
final class IndexingRace {
  /** The best pass counts. With fewer, the system that goes first would meet a colder JVM. */
  private static final int PASSES = 12;

  private static final int DENSE_SAMPLE = 1000;

  private final ResultTable table = new ResultTable("Indexing: one client, commit included");
  private final SolrProcess solr;
  private final List<Entry> corpus;
  private final boolean timed;
  private double firstRate;

  IndexingRace(SolrProcess solr, List<Entry> corpus, boolean timed) {
    this.solr = solr;
    this.corpus = corpus;
    this.timed = timed;
  }

  SelectClient add(String name, Configset configset) throws IOException, SolrServerException {
    return timed
        ? time(name, solr.create(name, configset), corpus, IndexingRace::documents, false)
        : addUntimed(name, configset);
  }

  SelectClient addUntimed(String name, Configset configset)
      throws IOException, SolrServerException {
    return addUntimed(name, configset, corpus);
  }

  SelectClient addUntimed(String name, Configset configset, List<Entry> entries)
      throws IOException, SolrServerException {
    return fill(solr.create(name, configset), documents(entries));
  }

  /** Times the whole corpus going through the duplicate check. */
  void timeChecked(Configset configset) throws IOException, SolrServerException {
    String url = solr.create("checked", configset);
    time("SenseField, with the duplicate check", url, corpus, IndexingRace::documents, true);
  }

  SelectClient addDense(Configset configset, Embeddings embeddings)
      throws IOException, SolrServerException {
    return fill(solr.create("dense", configset), DenseField.documents(corpus, embeddings));
  }

  /** Times a sample only, embedding it afresh on all cores. */
  void timeDense(Configset configset, Encoder encoder) throws IOException, SolrServerException {
    if (timed) {
      List<Entry> sample = corpus.subList(0, Math.min(DENSE_SAMPLE, corpus.size()));
      time(
          "dense, quantised, on " + sample.size(),
          solr.create("sample", configset),
          sample,
          entries -> {
            float[][] vectors = encoder.embed(Lists.transform(entries, Entry::text));
            return IntStream.range(0, vectors.length)
                .mapToObj(i -> DenseField.document(entries.get(i), vectors[i]))
                .toList();
          },
          false);
    }
  }

  ResultTable table() {
    return table;
  }

  private SelectClient time(
      String row,
      String url,
      List<Entry> entries,
      Function<List<Entry>, List<SolrInputDocument>> preparation,
      boolean checked)
      throws IOException, SolrServerException {
    double rate = 0;
    try (SolrClient client = LocalSolr.newClient(url)) {
      for (int pass = 0; pass < PASSES; pass++) {
        client.deleteByQuery("*:*");
        client.commit();
        long start = System.nanoTime();
        Indexer.indexDocuments(client, preparation.apply(entries), checked);
        rate = Math.max(rate, entries.size() * 1e9 / (double) (System.nanoTime() - start));
      }
    }
    firstRate = firstRate == 0 ? rate : firstRate;
    SelectClient core = new SelectClient(url);
    table.putFormatted(row, "documents/s", "%,.0f", rate);
    table.putFormatted(row, "of text_en's rate", "%.1f%%", 100 * rate / firstRate);
    table.putFormatted(row, "bytes/document", "%,d", core.indexBytes() / entries.size());
    return core;
  }

  private static SelectClient fill(String url, List<SolrInputDocument> documents)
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
