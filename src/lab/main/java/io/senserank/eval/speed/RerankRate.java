package io.senserank.eval.speed;

import com.google.common.collect.Maps;
import io.senserank.Post;
import io.senserank.SenseRank;
import io.senserank.eval.Lineup;
import io.senserank.eval.ResultTable;
import io.senserank.eval.RetrievalSet;
import io.senserank.eval.SelectClient;
import io.senserank.files.Entry;
import io.senserank.similarity.measure.Comparison;
import io.senserank.similarity.measure.PairScorer;
import io.senserank.text.token.StoredText;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.lucene.util.BytesRef;

/**
 * Times the rerank alone, in this process: from the stored forms of the candidates that Solr
 * retrieved to their scores, each query's own tables included.
 */
final class RerankRate {
  private static final int CANDIDATES_PER_PASS = 100_000;

  /** The first passes warm the JVM up; the best one counts. */
  private static final int PASSES = 6;

  private record Job(BytesRef query, List<BytesRef> candidates) {}

  private final Lineup lineup;
  private final RetrievalSet data;
  private final Map<String, Entry> documents;
  private final Map<String, BytesRef> storedForms = new HashMap<>();

  RerankRate(Lineup lineup, RetrievalSet data) {
    this.lineup = lineup;
    this.data = data;
    this.documents = Maps.uniqueIndex(data.corpus(), Entry::id);
  }

  ResultTable measure(SelectClient core, List<Integer> depths) {
    ResultTable table = new ResultTable("The rerank alone: candidates a second of one core");
    SenseRank senseRank = lineup.open();
    for (int depth : depths) {
      List<Job> jobs =
          data.questions().stream()
              .limit(CANDIDATES_PER_PASS / depth)
              .map(query -> job(core, query, depth))
              .toList();
      for (String measure : lineup.measures()) {
        Comparison comparison = senseRank.withMeasure(measure).comparison();
        double best = 0;
        for (int pass = 0; pass < PASSES; pass++) {
          best = Math.max(best, rate(comparison, jobs));
        }
        table.putFormatted(measure, "depth " + depth, "%,.0f", best);
      }
    }
    return table;
  }

  private Job job(SelectClient core, Post query, int depth) {
    List<BytesRef> candidates =
        core
            .search(lineup.sense("kernel").request().apply(query).set("sense.depth", depth), depth)
            .stream()
            .map(hit -> storedForms.computeIfAbsent(hit.id(), this::storedForm))
            .toList();
    return new Job(StoredText.of(query.text()), candidates);
  }

  private BytesRef storedForm(String id) {
    return StoredText.of(Objects.requireNonNull(documents.get(id)).text());
  }

  private static double rate(Comparison comparison, List<Job> jobs) {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    long start = clock.getCurrentThreadCpuTime();
    long scored = 0;
    for (Job job : jobs) {
      PairScorer scorer = comparison.against(job.query);
      for (BytesRef candidate : job.candidates) {
        // Using the score keeps the compiler from dropping the work.
        scored += scorer.score(candidate) >= 0 ? 1 : 0;
      }
    }
    return 1e9 * (double) scored / (double) (clock.getCurrentThreadCpuTime() - start);
  }
}
