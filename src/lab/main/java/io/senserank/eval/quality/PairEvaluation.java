package io.senserank.eval.quality;

import static io.senserank.similarity.measure.Measures.DUPLICATE_THRESHOLD;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.base.Splitter;
import io.senserank.SenseRank;
import io.senserank.eval.DataSet;
import io.senserank.eval.Embeddings;
import io.senserank.eval.Lineup;
import io.senserank.eval.Peer;
import io.senserank.eval.ResultTable;
import io.senserank.eval.quality.PrecisionRecall.Flag;
import io.senserank.files.Pair;
import io.senserank.files.PairFile;
import io.senserank.files.Progress;
import io.senserank.files.UserFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import me.tongfei.progressbar.ProgressBar;
import org.apache.commons.lang3.StringUtils;
import org.apache.lucene.util.VectorUtil;

/** The benchmarks that score pairs of texts, and so need no Solr. */
record PairEvaluation(Lineup lineup, SenseRank senseRank, Embeddings embeddings, PrintWriter out) {
  /** A table for each year: the part of a set's name before its first dot. */
  void correlation(List<DataSet> sets) throws IOException {
    Map<String, List<DataSet>> years =
        sets.stream()
            .collect(
                groupingBy(
                    set -> StringUtils.substringBefore(set.name(), '.'),
                    LinkedHashMap::new,
                    toList()));
    for (Map.Entry<String, List<DataSet>> year : years.entrySet()) {
      ResultTable table =
          new ResultTable("STS " + year.getKey() + ": Pearson, with 95% bootstrap intervals");
      Map<String, Correlation> means = new LinkedHashMap<>();
      for (DataSet set : year.getValue()) {
        List<Pair> pairs = labelledPairs(set);
        double[] gold = pairs.stream().mapToDouble(pair -> pair.label().orElseThrow()).toArray();
        scores(set, pairs)
            .forEach(
                (system, scores) -> {
                  Correlation r = Correlation.of(gold, scores, set.name().hashCode());
                  table.put(set.name(), system, r.text());
                  means.merge(system, r, Correlation::weightedMean);
                });
      }
      if (year.getValue().size() > 1) {
        means.forEach((system, r) -> table.put("weighted mean", system, r.text()));
      }
      table.print(out);
    }
  }

  void averagePrecision(List<DataSet> sets) throws IOException {
    ResultTable table = new ResultTable("Duplicate pairs: average precision");
    for (DataSet set : sets) {
      List<Pair> pairs = labelledPairs(set);
      IntPredicate duplicate = i -> pairs.get(i).label().orElseThrow() > 0;
      long positives = IntStream.range(0, pairs.size()).filter(duplicate).count();
      scores(set, pairs)
          .forEach(
              (system, scores) -> {
                List<Flag> flags =
                    IntStream.range(0, scores.length)
                        .mapToObj(i -> new Flag(scores[i], duplicate.test(i)))
                        .toList();
                table.put(
                    system, set.name(), new PrecisionRecall(flags, positives).averagePrecision());
              });
    }
    table.print(out);
  }

  void contrast(DataSet set) throws IOException {
    List<Pair> pairs = contrastPairs(new UserFile(set.path()));
    int rows = pairs.size() / 2;
    ResultTable table = new ResultTable("Contrast cases: rows, of " + rows);
    scores(set, pairs)
        .forEach(
            (system, scores) -> {
              table.put(
                  system,
                  "rewording above look-alike",
                  count(rows, i -> scores[2 * i] > scores[2 * i + 1]));
              table.put(
                  system,
                  "rewordings from 0.5 up",
                  count(rows, i -> scores[2 * i] >= DUPLICATE_THRESHOLD));
              table.put(
                  system,
                  "look-alikes from 0.5 up",
                  count(rows, i -> scores[2 * i + 1] >= DUPLICATE_THRESHOLD));
            });
    table.print(out);
  }

  /** For each row, the question with its rewording and then with its look-alike. */
  private static List<Pair> contrastPairs(UserFile file) throws IOException {
    List<Pair> pairs = new ArrayList<>();
    List<String> lines = file.text().lines().toList();
    for (int line = 1; line <= lines.size(); line++) {
      List<String> cells = Splitter.on('\t').omitEmptyStrings().splitToList(lines.get(line - 1));
      if (cells.size() == 4) {
        pairs.add(new Pair(cells.get(1), cells.get(2), OptionalDouble.of(1), line));
        pairs.add(new Pair(cells.get(1), cells.get(3), OptionalDouble.of(0), line));
      } else if (!cells.isEmpty()) {
        throw file.problem(line, "expected a kind, a question, a rewording and a look-alike");
      }
    }
    return pairs;
  }

  private static List<Pair> labelledPairs(DataSet set) throws IOException {
    UserFile file = new UserFile(set.path());
    List<Pair> pairs = PairFile.readLabelled(file);
    if (pairs.isEmpty()) {
      throw file.problem("holds no pairs");
    }
    return pairs;
  }

  private Map<String, double[]> scores(DataSet set, List<Pair> pairs) throws IOException {
    Map<String, double[]> scores = new LinkedHashMap<>();
    if (lineup.has(Peer.DENSE) && set.isEnglish()) {
      embeddings.prepare(pairs.stream().flatMap(p -> Stream.of(p.first(), p.second())).toList());
      scores.put(
          "dense cosine",
          scoreAll(
              pairs,
              p -> VectorUtil.dotProduct(embeddings.of(p.first()), embeddings.of(p.second()))));
    }
    SenseRank speaker = senseRank.withLanguages(set.queryLanguage(), set.documentLanguage());
    try (ProgressBar progress =
        Progress.of(set.name(), (long) pairs.size() * lineup.measures().size())) {
      for (String measure : lineup.measures()) {
        SenseRank scorer = speaker.withMeasure(measure);
        scores.put(
            measure,
            scoreAll(
                pairs,
                pair -> {
                  progress.step();
                  return scorer.score(pair.first(), pair.second());
                }));
      }
    }
    return scores;
  }

  private static double[] scoreAll(List<Pair> pairs, ToDoubleFunction<Pair> scorer) {
    return pairs.parallelStream().mapToDouble(scorer).toArray();
  }

  private static long count(int rows, IntPredicate test) {
    return IntStream.range(0, rows).filter(test).count();
  }
}
