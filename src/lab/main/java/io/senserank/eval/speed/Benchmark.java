package io.senserank.eval.speed;

import com.google.common.collect.Lists;
import io.senserank.SenseRank;
import io.senserank.embedding.Encoder;
import io.senserank.eval.Dense;
import io.senserank.eval.Lineup;
import io.senserank.eval.Peer;
import io.senserank.eval.ResultTable;
import io.senserank.eval.RetrievalSet;
import io.senserank.files.Entry;
import io.senserank.local.Configset;
import io.senserank.local.ProductFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.apache.solr.client.solrj.SolrServerException;
import org.jspecify.annotations.Nullable;

/**
 * A run of the speed benchmarks, on an English set of questions or of posts.
 *
 * @param lineup who takes part; BM25 always does
 * @param parts what is measured
 * @param depths the numbers of candidates at which each measure is timed; none for the default
 * @param effort how much is done for each figure
 * @param solrOptions more options for Solr's JVM, such as a profiler's
 * @param url a running Solr to use; null starts one
 */
public record Benchmark(
    Lineup lineup,
    Set<Part> parts,
    List<Integer> depths,
    Effort effort,
    List<String> solrOptions,
    @Nullable String url) {
  static final double MEGABYTE = 1e6;

  /** What can be measured. */
  public enum Part {
    /** The time of a search. */
    LATENCY,
    /** The time of a search for posts by a title alone. */
    TITLES,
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
  public void run(RetrievalSet data, List<Entry> backlog, PrintWriter out)
      throws IOException, SolrServerException {
    ResultTable footprint = new ResultTable("Footprint");
    long start = System.nanoTime();
    SenseRank senseRank = lineup.open();
    double opening = (System.nanoTime() - start) / 1e9;
    if (parts.contains(Part.MULTISTAGE)) {
      new ParsingCost().measure(senseRank, Lists.transform(data.corpus(), Entry::text)).print(out);
      if (parts.size() == 1) {
        return;
      }
    }
    if (parts.contains(Part.FOOTPRINT)) {
      footprint.putFormatted("Opening the lexicon and the measures, s", "value", "%.2f", opening);
      footprint.putFormatted(
          "The plugin jar, MB", "value", "%.1f", Files.size(ProductFiles.pluginJar()) / MEGABYTE);
    }
    try (TimedSolr solr = url == null ? new SolrProcess(solrOptions) : new RunningSolr(url);
        Encoder encoder = lineup.has(Peer.DENSE) ? Encoder.quantised() : null) {
      IndexingRace indexing = new IndexingRace(solr, data.corpus(), effort);
      Configset plugin = Configset.shipped().withQuestionField("en", lineup.lexicon());
      SearchRaces searches =
          hasAny(Part.LATENCY, Part.TITLES, Part.STORED, Part.TYPING, Part.FOOTPRINT, Part.RERANK)
              ? new SearchRaces(this, data, solr, indexing, footprint)
              : null;
      if (hasAny(Part.INDEXING, Part.POSTING)) {
        enter(indexing, plugin, new Dense(data.hasBodies()), encoder);
        indexing.run().print(out);
      }
      if (searches != null) {
        searches.run(encoder, out);
      }
      if (parts.contains(Part.DEDUPE)) {
        new DedupeRace(lineup, backlog.isEmpty() ? data.corpus() : backlog)
            .time(encoder)
            .check(indexing, plugin.forMeasuring(), effort.queries())
            .print(out);
      }
    }
    footprint.print(out);
  }

  boolean hasAny(Part... wanted) {
    return !Collections.disjoint(parts, List.of(wanted));
  }

  private void enter(
      IndexingRace indexing, Configset plugin, Dense dense, @Nullable Encoder encoder)
      throws IOException, SolrServerException {
    indexing.enter("text_en", Configset.withoutPlugin(), /* checked= */ false);
    indexing.enter("SenseField", plugin, /* checked= */ false);
    if (parts.contains(Part.POSTING)) {
      indexing.enter("SenseField, with the duplicate check", plugin, /* checked= */ true);
    }
    if (encoder != null) {
      indexing.enterDense(Configset.withoutPlugin().withSchema(dense.schema()), dense, encoder);
    }
  }
}
