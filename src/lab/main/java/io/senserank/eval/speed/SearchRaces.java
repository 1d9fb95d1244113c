package io.senserank.eval.speed;

import static io.senserank.local.Indexer.QUESTION;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.senserank.Post;
import io.senserank.embedding.Encoder;
import io.senserank.eval.Contender;
import io.senserank.eval.Dense;
import io.senserank.eval.Lineup;
import io.senserank.eval.Peer;
import io.senserank.eval.PostKeywords;
import io.senserank.eval.ResultTable;
import io.senserank.eval.RetrievalSet;
import io.senserank.eval.SelectClient;
import io.senserank.eval.speed.Benchmark.Part;
import io.senserank.local.Configset;
import io.senserank.local.KeywordField;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.solr.client.solrj.SolrServerException;
import org.jspecify.annotations.Nullable;

/** The parts of a benchmark that search: a core for each system, and the races between them. */
final class SearchRaces {
  private final Benchmark run;
  private final Lineup lineup;
  private final RetrievalSet data;
  private final TimedSolr solr;
  private final IndexingRace indexing;
  private final Configset plugin;
  private final Contender bm25;
  private final Contender sense;
  private final SelectClient keywords;
  private final SelectClient senses;

  /** Fills BM25's core and the plugin's, and measures the heap that the second adds. */
  SearchRaces(
      Benchmark run,
      RetrievalSet data,
      TimedSolr solr,
      IndexingRace indexing,
      ResultTable footprint)
      throws IOException, SolrServerException {
    this.run = run;
    this.lineup = run.lineup();
    this.data = data;
    this.solr = solr;
    this.indexing = indexing;
    plugin = Configset.shipped().forMeasuring().withQuestionField("en", lineup.lexicon());
    bm25 = data.hasBodies() ? Contender.bm25OfPosts() : Contender.bm25(QUESTION);
    sense = lineup.sense(Iterables.getLast(lineup.measures())).over(data);

    keywords = indexing.fill("text_en", withKeywords(Configset.withoutPlugin().forMeasuring()));
    long before = heapAfterSearching(keywords, bm25);
    senses = indexing.fill("SenseField", plugin);
    long after = heapAfterSearching(senses, sense);
    if (run.hasAny(Part.FOOTPRINT)) {
      putMegabytes("Heap of the plugin and its core, after the queries", after - before, footprint);
      putMegabytes("Heap of Solr in all", after, footprint);
    }
  }

  /** The plugin's caches of words serve all its searches, so only one kind is the first to ask. */
  void run(@Nullable Encoder encoder, PrintWriter out) throws IOException, SolrServerException {
    if (run.hasAny(Part.LATENCY, Part.TITLES)) {
      LatencyRace race = mainRace(encoder);
      if (run.hasAny(Part.TITLES)) {
        race.run("Latency of titles alone", titles(warmUp()), titles(data.questions())).print(out);
      }
      if (run.hasAny(Part.LATENCY)) {
        race.run("Latency over HTTP", warmUp(), data.questions()).print(out);
      }
    }
    otherRace().run("Other searches for the same queries", warmUp(), data.questions()).print(out);
    if (run.hasAny(Part.RERANK)) {
      new RerankRate(lineup, data).measure(senses, run.depths()).print(out);
    }
  }

  private LatencyRace mainRace(@Nullable Encoder encoder) throws IOException, SolrServerException {
    LatencyRace race = new LatencyRace(solr);
    race.add(bm25, keywords);
    if (lineup.has(Peer.MLT)) {
      race.add(Contender.moreLikeThis(data.hasBodies() ? PostKeywords.FIELD : QUESTION), keywords);
    }
    race.add(atEachDepth(sense).get(0), senses);
    if (encoder != null) {
      Dense dense = new Dense(data.hasBodies());
      race.add(
          Contender.dense(
              "dense, quantised, with embedding",
              10,
              post -> dense.embedded(List.of(post), encoder).apply(post)),
          indexing.fillDense(
              Configset.withoutPlugin().forMeasuring().withSchema(dense.schema()),
              dense.cached(data.documents(), lineup.embeddings())));
    }
    return race;
  }

  private LatencyRace otherRace() throws IOException, SolrServerException {
    LatencyRace race = new LatencyRace(solr);
    race.add(bm25, keywords);
    if (run.hasAny(Part.LATENCY)) {
      for (String measure : lineup.measures()) {
        atEachDepth(lineup.sense(measure).over(data)).stream()
            .skip(measure.equals(sense.name()) ? 1 : 0)
            .forEach(contender -> race.add(contender, senses));
      }
    }
    if (run.hasAny(Part.STORED)) {
      SelectClient stored =
          indexing.fill("stored", withKeywords(plugin.withOrdinaryQuestionField()));
      lineup.measures().forEach(measure -> race.add(bm25.reranked(measure).over(data), stored));
    }
    if (run.hasAny(Part.TYPING)) {
      race.addTyping(Contender.wildcard(QUESTION), keywords);
      race.addTyping(sense.partial(), senses);
    }
    return race;
  }

  private List<Contender> atEachDepth(Contender contender) {
    List<Contender> contenders = new ArrayList<>();
    for (int depth : run.depths()) {
      String name = contender.name() + ", depth " + depth;
      contenders.add(contender.with(name, Map.of("sense.depth", Integer.toString(depth))));
    }
    return contenders.isEmpty() ? List.of(contender) : contenders;
  }

  private Configset withKeywords(Configset configset) {
    return data.hasBodies()
        ? configset.withSchema(KeywordField.schema("en") + PostKeywords.schema())
        : configset;
  }

  private long heapAfterSearching(SelectClient core, Contender contender) throws IOException {
    if (!run.hasAny(Part.FOOTPRINT)) {
      return 0;
    }
    warmUp().forEach(post -> core.search(contender.request().apply(post), 10));
    return solr.liveHeap();
  }

  private List<Post> warmUp() {
    return Lists.newArrayList(
        Iterables.limit(Iterables.cycle(data.documents()), run.effort().warmUp()));
  }

  private static List<Post> titles(List<Post> posts) {
    return posts.stream().map(Post::title).map(Post::of).toList();
  }

  private static void putMegabytes(String row, long bytes, ResultTable table) {
    table.putFormatted(row + ", MB", "value", "%.1f", bytes / Benchmark.MEGABYTE);
  }
}
