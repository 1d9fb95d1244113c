package io.senserank.eval.speed;

import static io.senserank.local.Indexer.QUESTION;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.senserank.embedding.Encoder;
import io.senserank.eval.Contender;
import io.senserank.eval.DenseField;
import io.senserank.eval.Lineup;
import io.senserank.eval.Peer;
import io.senserank.eval.ResultTable;
import io.senserank.eval.RetrievalSet;
import io.senserank.eval.SelectClient;
import io.senserank.files.Entry;
import io.senserank.local.Configset;
import io.senserank.local.ProductFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.solr.client.solrj.SolrServerException;

/**
 * A run of the speed benchmarks, on an English retrieval set.
 *
 * @param lineup who takes part; BM25 always does
 * @param parts what is measured
 * @param depths the numbers of candidates at which each measure is timed
 * @param warmUp how many searches each system gets before it is timed
 * @param solrOptions more options for Solr's JVM, such as a profiler's
 */
public record Benchmark(
    Lineup lineup, Set<Part> parts, List<Integer> depths, int warmUp, List<String> solrOptions) {
  private static final double MEGABYTE = 1e6;

  /** What can be measured. */
  public enum Part {
    /** The time of a search. */
    LATENCY,
    /** The time of reranking an ordinary stored field. */
    STORED,
    /** The time of a half-typed search. */
    TYPING,
    /** The rate of indexing, and the size of the index. */
    INDEXING,
    /** The rate of indexing with the duplicate check; it brings {@link #INDEXING} with it. */
    POSTING,
    /** The time and the completeness of {@code dedupe}. */
    DEDUPE,
    /** The rate of scoring candidates, without Solr. */
    RERANK,
    /** The time and the heap of the measure multistage, beside CoreNLP's alone. */
    MULTISTAGE,
    /** The plugin's heap, the lexicon's opening time and the size of the jar. */
    FOOTPRINT
  }

  /** Prints Markdown tables. {@code dedupe} gets the backlog, or if it is empty the corpus. */
  public void run(Path folder, List<Entry> backlog, int mostQueries, PrintWriter out)
      throws IOException, SolrServerException {
    ResultTable footprint = new ResultTable("Footprint");
    long start = System.nanoTime();
    lineup.open();
    double opening = (System.nanoTime() - start) / 1e9;
    RetrievalSet data = RetrievalSet.read(folder, mostQueries);
    if (parts.contains(Part.MULTISTAGE)) {
      new ParsingCost()
          .measure(lineup.open(), Lists.transform(data.corpus(), Entry::text))
          .print(out);
      if (parts.size() == 1) {
        return;
      }
    }
    if (parts.contains(Part.FOOTPRINT)) {
      footprint.putFormatted("Opening the lexicon and the measures, s", "value", "%.2f", opening);
      footprint.putFormatted(
          "The plugin jar, MB", "value", "%.1f", Files.size(ProductFiles.pluginJar()) / MEGABYTE);
    }
    try (SolrProcess solr = new SolrProcess(solrOptions);
        Encoder encoder = lineup.has(Peer.DENSE) ? Encoder.quantised() : null) {
      IndexingRace indexing = new IndexingRace(solr, data.corpus());
      Configset plain = Configset.withoutPlugin().forMeasuring();
      Configset plugin =
          Configset.shipped().forMeasuring().withQuestionField("en", lineup.lexicon());
      // The plugin's caches serve all its searches, so only one kind can be the first to ask.
      LatencyRace race = new LatencyRace(solr);
      LatencyRace others = new LatencyRace(solr);

      SelectClient keywords = indexing.fill("text_en", plain);
      race.add(Contender.bm25(QUESTION), keywords);
      others.add(Contender.bm25(QUESTION), keywords);
      long heapBefore = heapAfterSearching(solr, keywords, Contender.bm25(QUESTION), data);
      SelectClient senses = indexing.fill("SenseField", plugin);
      long heap =
          heapAfterSearching(
              solr, senses, lineup.sense(Iterables.getLast(lineup.measures())), data);
      if (parts.contains(Part.FOOTPRINT)) {
        footprint.putFormatted(
            "Heap of the plugin and its core, after the queries, MB",
            "value",
            "%.1f",
            (heap - heapBefore) / MEGABYTE);
        footprint.putFormatted("Heap of Solr in all, MB", "value", "%.1f", heap / MEGABYTE);
      }
      if (parts.contains(Part.LATENCY)) {
        addSearches(race, others, keywords, senses);
      }
      if (parts.contains(Part.STORED)) {
        SelectClient stored = indexing.fill("stored", plugin.withOrdinaryQuestionField());
        lineup.measures().forEach(measure -> others.add(Contender.rerank(measure), stored));
      }
      if (parts.contains(Part.TYPING)) {
        others.addTyping(Contender.wildcard(QUESTION), keywords);
        others.addTyping(lineup.sense(Iterables.getLast(lineup.measures())).partial(), senses);
      }
      Configset dense = plain.withSchema(DenseField.SCHEMA);
      if (encoder != null && parts.contains(Part.LATENCY)) {
        race.add(
            Contender.dense(
                "dense, quantised, with embedding", 10, text -> encoder.embed(List.of(text))[0]),
            indexing.fillDense(dense, lineup.quantisedEmbeddings()));
      }
      if (parts.contains(Part.INDEXING) || parts.contains(Part.POSTING)) {
        indexing.enter("text_en", keywords);
        indexing.enter("SenseField", senses);
        if (parts.contains(Part.POSTING)) {
          indexing.enterChecked(plugin);
        }
        if (encoder != null) {
          indexing.enterDense(dense, encoder);
        }
        indexing.run().print(out);
      }
      race.run("Latency over HTTP", warmUpTexts(data), data.queryTexts()).print(out);
      others
          .run("Other searches for the same queries", warmUpTexts(data), data.queryTexts())
          .print(out);
      if (parts.contains(Part.DEDUPE)) {
        new DedupeRace(lineup, backlog.isEmpty() ? data.corpus() : backlog)
            .time(encoder)
            .check(indexing, plugin, mostQueries)
            .print(out);
      }
      if (parts.contains(Part.RERANK)) {
        new RerankRate(lineup, data).measure(senses, depths).print(out);
      }
    }
    footprint.print(out);
  }

  private void addSearches(
      LatencyRace race, LatencyRace others, SelectClient keywords, SelectClient senses) {
    if (lineup.has(Peer.MLT)) {
      race.add(Contender.moreLikeThis(QUESTION), keywords);
    }
    for (int depth : depths) {
      for (String measure : lineup.measures()) {
        Map<String, String> cut = Map.of("sense.depth", Integer.toString(depth));
        boolean main =
            depth == depths.get(0) && measure.equals(Iterables.getLast(lineup.measures()));
        (main ? race : others)
            .add(lineup.sense(measure).with(measure + ", depth " + depth, cut), senses);
      }
    }
  }

  private long heapAfterSearching(
      SolrProcess solr, SelectClient core, Contender contender, RetrievalSet data)
      throws IOException {
    if (!parts.contains(Part.FOOTPRINT)) {
      return 0;
    }
    warmUpTexts(data).forEach(text -> core.search(contender.request().apply(text), 10));
    return solr.liveHeap();
  }

  private List<String> warmUpTexts(RetrievalSet data) {
    List<String> texts = Lists.transform(data.corpus(), Entry::text);
    return Lists.newArrayList(Iterables.limit(Iterables.cycle(texts), warmUp));
  }
}
