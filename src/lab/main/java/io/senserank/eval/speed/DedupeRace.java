package io.senserank.eval.speed;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SequenceWriter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import io.senserank.Post;
import io.senserank.embedding.Encoder;
import io.senserank.eval.Contender;
import io.senserank.eval.Lineup;
import io.senserank.eval.ResultTable;
import io.senserank.eval.RetrievalSet;
import io.senserank.eval.SelectClient;
import io.senserank.files.Entry;
import io.senserank.local.Configset;
import io.senserank.similarity.measure.Measures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.apache.commons.io.file.PathUtils;
import org.apache.solr.client.solrj.SolrServerException;
import org.jspecify.annotations.Nullable;

/** Times the whole command {@code dedupe}, and checks its pairs against Solr's duplicates. */
final class DedupeRace {
  private static final int DENSE_SAMPLE = 3000;
  private static final int MOST_HITS = 100;
  private static final ObjectMapper JSON = new ObjectMapper();

  private final ResultTable table = new ResultTable("dedupe: the whole command, on all cores");
  private final Lineup lineup;
  private final List<Entry> texts;
  private final Set<Set<String>> pairs = new HashSet<>();

  DedupeRace(Lineup lineup, List<Entry> backlog) {
    this.lineup = lineup;
    texts = new ArrayList<>(backlog);
    // Every opening part is then a fair sample.
    Collections.shuffle(texts, new Random(0));
  }

  /** Embedding is timed on a sample, after a first pass over it, and scaled up. */
  DedupeRace time(@Nullable Encoder encoder) throws IOException {
    double tenth = dedupe(sample(texts.size() / 10));
    double all = dedupe(texts);
    putSeconds("A tenth of the texts, s", tenth);
    putSeconds("All %,d texts, s".formatted(texts.size()), all);
    table.putFormatted("All against a tenth", "value", "%.1f times", all / tenth);
    if (encoder != null) {
      List<String> sample = Lists.transform(sample(DENSE_SAMPLE), Entry::text);
      encoder.embed(sample);
      long start = System.nanoTime();
      encoder.embed(sample);
      double embedding = secondsSince(start) * texts.size() / sample.size();
      putSeconds("Quantised MiniLM merely embedding them, from a sample, s", embedding);
      table.putFormatted("dedupe against embedding", "value", "%.1f%%", 100 * all / embedding);
    }
    return this;
  }

  /** Asks Solr for the duplicates of up to {@code mostQueries} of the texts, among them all. */
  ResultTable check(IndexingRace indexing, Configset configset, int mostQueries)
      throws IOException, SolrServerException {
    SelectClient core = indexing.fill("backlog", configset, texts);
    String threshold = Float.toString(Measures.DUPLICATE_THRESHOLD);
    Contender duplicates =
        lineup
            .sense(verdict())
            .over(new RetrievalSet(texts, List.of()))
            .with("duplicates", Map.of("sense.minScore", threshold));
    List<Entry> asked = sample(mostQueries);
    List<Set<String>> found =
        asked.parallelStream()
            .flatMap(
                text ->
                    core.search(duplicates.request().apply(text.post()), MOST_HITS).stream()
                        .filter(hit -> !hit.id().equals(text.id()))
                        .map(hit -> Set.of(text.id(), hit.id())))
            .distinct()
            .toList();
    long shared = found.stream().filter(pairs::contains).count();
    table.putFormatted("Pairs from dedupe", "value", "%,d", pairs.size());
    String row = "Pairs from asking Solr about %,d texts".formatted(asked.size());
    table.putFormatted(row, "value", "%,d", found.size());
    table.putFormatted(
        "Of those, also from dedupe", "value", "%.2f%%", 100.0 * shared / found.size());
    return table;
  }

  private String verdict() {
    return lineup.measures().contains(Measures.DEEP_DUPLICATE)
        ? Measures.DEEP_DUPLICATE
        : Measures.DUPLICATE;
  }

  private double dedupe(List<Entry> entries) throws IOException {
    Path folder = Files.createTempDirectory("senserank-dedupe");
    try {
      Path in = folder.resolve("texts.jsonl");
      Path out = folder.resolve("pairs.jsonl");
      try (SequenceWriter lines =
          JSON.writer().withRootValueSeparator("\n").writeValues(in.toFile())) {
        for (Entry entry : entries) {
          Post post = entry.post();
          lines.write(
              ImmutableMap.of("id", entry.id(), "title", post.title(), "body", post.body()));
        }
      }
      long start = System.nanoTime();
      Process process = command(in, out).inheritIO().start();
      if (process.onExit().join().exitValue() != 0) {
        throw new IOException("dedupe failed");
      }
      double seconds = secondsSince(start);
      try (MappingIterator<JsonNode> lines =
          JSON.readerFor(JsonNode.class).readValues(out.toFile())) {
        pairs.clear();
        lines.forEachRemaining(
            pair -> pairs.add(Set.of(pair.get("id1").asText(), pair.get("id2").asText())));
      }
      return seconds;
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }

  /** As {@code bin/senserank} starts it. */
  private ProcessBuilder command(Path in, Path out) {
    List<String> command =
        Lists.newArrayList(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:+UseParallelGC",
            "-XX:FreqInlineSize=50",
            "-XX:InlineSmallCode=500",
            "-cp",
            System.getProperty("java.class.path"),
            "io.senserank.cli.Main",
            "dedupe",
            in.toString(),
            "--pairs",
            "--measure=" + verdict(),
            "--out=" + out);
    if (lineup.lexicon() != null) {
      command.add("--lexicon=" + lineup.lexicon());
    }
    return new ProcessBuilder(command);
  }

  private List<Entry> sample(int most) {
    return texts.subList(0, Math.min(most, texts.size()));
  }

  private void putSeconds(String row, double seconds) {
    table.putFormatted(row, "value", "%.1f", seconds);
  }

  private static double secondsSince(long start) {
    return (System.nanoTime() - start) / 1e9;
  }
}
