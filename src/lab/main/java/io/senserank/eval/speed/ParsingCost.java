package io.senserank.eval.speed;

import io.senserank.SenseRank;
import io.senserank.eval.ResultTable;
import io.senserank.multistage.MultistageAddOn;
import io.senserank.multistage.sentence.CoreNlp;
import io.senserank.text.token.Token;
import io.senserank.text.token.Tokenizer;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Times the measure {@code multistage} beside the bare CoreNLP models that it runs. */
final class ParsingCost {
  private static final int MOST_PAIRS = 1500;

  private final ThreadMXBean clock = ManagementFactory.getThreadMXBean();
  private final MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
  private final ResultTable table = new ResultTable("multistage, on one core");

  /** The first half of the pairs warms the JVM up. No text is in two pairs. */
  ResultTable measure(SenseRank senseRank, List<String> texts) {
    long heap = liveHeap();
    long start = System.nanoTime();
    SenseRank multistage = senseRank.withMeasure(MultistageAddOn.NAME);
    table.putFormatted("Loading, s", "value", "%.1f", (System.nanoTime() - start) / 1e9);
    List<String> distinct = texts.stream().distinct().limit(2 * MOST_PAIRS).toList();
    int pairs = distinct.size() / 2;
    Timing timing = new Timing();
    for (int pair = 0; pair < pairs; pair++) {
      timing = pair == pairs / 2 ? new Timing() : timing;
      timing.add(multistage, distinct.get(2 * pair), distinct.get(2 * pair + 1));
    }
    timing.report();
    table.putFormatted("Heap kept, MB", "value", "%.0f", (liveHeap() - heap) / 1e6);
    return table;
  }

  private long liveHeap() {
    memory.gc();
    return memory.getHeapMemoryUsage().getUsed();
  }

  private final class Timing {
    private int pairs;
    private long bare;
    private long fresh;
    private long analysed;

    void add(SenseRank multistage, String first, String second) {
      List<List<String>> words = Stream.of(first, second).map(Timing::wordsAndMarks).toList();
      Runnable models = () -> words.forEach(CoreNlp.load()::annotate);
      Runnable score = () -> multistage.score(first, second);
      // Whichever comes second finds the parser's own caches filled, so they take turns.
      if (pairs++ % 2 == 0) {
        bare += time(models);
        fresh += time(score);
      } else {
        fresh += time(score);
        bare += time(models);
      }
      analysed += time(score);
    }

    void report() {
      put("Bare tagger, parser and NER on two texts", bare);
      put("A new pair", fresh);
      put("A pair already analysed", analysed);
    }

    private void put(String row, long nanos) {
      table.putFormatted(row + ", ms", "value", "%.2f", nanos / 1e6 / pairs);
      table.putFormatted(row + ", ms", "times bare", "%.3f", (double) nanos / (double) bare);
    }

    private long time(Runnable work) {
      long start = clock.getCurrentThreadCpuTime();
      work.run();
      return clock.getCurrentThreadCpuTime() - start;
    }

    private static List<String> wordsAndMarks(String text) {
      List<String> words = new ArrayList<>();
      for (Token token : Tokenizer.tokens(text)) {
        if (!words.isEmpty() && token.gap() != Token.Gap.SPACE) {
          words.add(token.gap().endsSentence() ? "." : ",");
        }
        words.add(token.text());
      }
      words.add(".");
      return words;
    }
  }
}
