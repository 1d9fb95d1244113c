package io.senserank.eval.speed;

import com.google.common.collect.Lists;
import io.senserank.Post;
import io.senserank.eval.Contender;
import io.senserank.eval.HalfTyped;
import io.senserank.eval.ResultTable;
import io.senserank.eval.SelectClient;
import io.senserank.files.Progress;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import me.tongfei.progressbar.ProgressBar;
import org.apache.commons.math3.stat.StatUtils;

/** Times several systems in turns, so that a slow moment of the machine falls on them all. */
final class LatencyRace {
  private static final int ROWS = 10;
  private static final int QUERIES_PER_TURN = 50;

  private final TimedSolr solr;
  private final List<Runner> runners = new ArrayList<>();

  LatencyRace(TimedSolr solr) {
    this.solr = solr;
  }

  /** Enters a system. The first is the one that the others are compared with. */
  void add(Contender contender, SelectClient core) {
    runners.add(new Runner(contender, core, UnaryOperator.identity()));
  }

  /** Enters a system that gets each query half typed. */
  void addTyping(Contender contender, SelectClient core) {
    runners.add(new Runner(contender, core, HalfTyped::of));
  }

  /**
   * Warms up on other posts than the queries, so that no cache has seen those. One system is no
   * race.
   */
  ResultTable run(String title, List<Post> warmUp, List<Post> asked) {
    List<Post> queries = withoutBlanks(asked);
    ResultTable table =
        new ResultTable(title + ": " + queries.size() + " queries, one client, 10 rows");
    if (runners.size() < 2) {
      return table;
    }
    race("Warming up", withoutBlanks(warmUp));
    race("Timing", queries);
    Runner base = runners.get(0);
    String ratio = "× " + base.contender.name();
    for (Runner runner : runners) {
      String row = runner.contender.name();
      table.putFormatted(row, "median, ms", "%.2f", runner.percentile(50));
      table.putFormatted(
          row, "median " + ratio, "%.2f", runner.percentile(50) / base.percentile(50));
      table.putFormatted(row, "p99, ms", "%.2f", runner.percentile(99));
      table.putFormatted(row, "p99 " + ratio, "%.2f", runner.percentile(99) / base.percentile(99));
      table.putFormatted(row, "Solr's CPU, ms", "%.2f", runner.cpuMillis / queries.size());
    }
    return table;
  }

  private static List<Post> withoutBlanks(List<Post> posts) {
    return posts.stream().filter(post -> !post.isBlank()).toList();
  }

  private void race(String task, List<Post> posts) {
    runners.forEach(Runner::reset);
    List<List<Post>> turns = Lists.partition(posts, QUERIES_PER_TURN);
    List<Integer> order = new ArrayList<>(IntStream.range(0, runners.size()).boxed().toList());
    Random random = new Random(0);
    try (ProgressBar progress = Progress.of(task, turns.size())) {
      for (int turn = 0; turn < turns.size(); turn++) {
        // Whatever a system leaves behind then falls on all the others alike.
        Collections.shuffle(order, random);
        for (int i : order) {
          // Each starts elsewhere in the list, lest it find what the last one has just looked up.
          int start = i * turns.size() / runners.size();
          runners.get(i).ask(turns.get((start + turn) % turns.size()));
        }
        progress.step();
      }
    }
  }

  private final class Runner {
    final Contender contender;
    final SelectClient core;
    final UnaryOperator<Post> typist;
    final DoubleArrayList millis = new DoubleArrayList();
    double cpuMillis;

    Runner(Contender contender, SelectClient core, UnaryOperator<Post> typist) {
      this.contender = contender;
      this.core = core;
      this.typist = typist;
    }

    void reset() {
      millis.clear();
      cpuMillis = 0;
    }

    void ask(List<Post> posts) {
      long cpuBefore = solr.cpuTime().toMillis();
      for (Post post : posts) {
        Post typed = typist.apply(post);
        long start = System.nanoTime();
        core.search(contender.request().apply(typed), ROWS);
        millis.add((System.nanoTime() - start) / 1e6);
      }
      cpuMillis += (double) (solr.cpuTime().toMillis() - cpuBefore);
    }

    double percentile(double rank) {
      return StatUtils.percentile(millis.toDoubleArray(), rank);
    }
  }
}
