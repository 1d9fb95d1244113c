package io.senserank.eval.tune;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import io.senserank.embedding.Encoder;
import io.senserank.eval.DataSet;
import io.senserank.eval.Lineup;
import io.senserank.eval.ResultTable;
import io.senserank.eval.RetrievalSet;
import io.senserank.eval.quality.PrecisionRecall.Point;
import io.senserank.lexicon.Lexicon;
import io.senserank.similarity.measure.Measures;
import io.senserank.text.language.Language;
import io.senserank.text.word.Vocabulary;
import io.senserank.train.vectors.Adaptation;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Measures what {@code tune} gains: it gets a set's corpus and half of its queries, and the lexicon
 * that it writes answers the other half. The vectors see no query, so they are fitted only once.
 */
public final class TuningEvaluation {
  private static final int SPLITS = 5;

  private final ResultTable ranking =
      new ResultTable("tune: nDCG@10 on the other half of the queries, mean of five splits");
  private final ResultTable verdict = new ResultTable("tune: the verdict on that half");
  private final Vocabulary start;
  private final int mostQueries;

  /** Tunes the lineup's lexicon, on at most so many queries of each set. */
  public TuningEvaluation(Lineup lineup, int mostQueries) {
    start = lineup.open().comparison().ofText();
    this.mostQueries = mostQueries;
  }

  /** Prints Markdown tables for those of the sets that are English and have a corpus. */
  public void run(List<DataSet> sets, PrintWriter out) throws IOException {
    try (Encoder encoder = Encoder.quantised()) {
      for (DataSet set : sets) {
        if (set.isSearched() && set.isEnglish()) {
          measure(set.name(), RetrievalSet.read(set.path(), mostQueries), encoder);
        }
      }
    }
    ranking.withMeans().print(out);
    verdict.withMeans().print(out);
  }

  private void measure(String name, RetrievalSet set, Encoder encoder) throws IOException {
    SiteIndex index = new SiteIndex(set.documents(), start);
    List<Question> questions = questions(set);
    List<Integer> order = new ArrayList<>(IntStream.range(0, questions.size()).boxed().toList());
    List<Trial> before = new ArrayList<>();
    List<Trial> after = new ArrayList<>();
    try (ScratchLexicons scratch = new ScratchLexicons()) {
      Lexicon adapted =
          scratch.adapted(start.lexicon(), set.documents(), Adaptation.USUAL_SAMPLE, encoder);
      Trial byStart = trial(index, questions, start.lexicon());
      Trial byAdapted = trial(index, questions, adapted);
      for (int seed = 1; seed <= SPLITS; seed++) {
        Collections.shuffle(order, new Random(seed));
        List<Integer> given = order.subList(0, order.size() / 2);
        List<Integer> others = order.subList(given.size(), order.size());
        Tuning tuning = new Tuning(index, start, byStart.only(places(given)));
        tuning.tryVectors(adapted, byAdapted.only(places(given)));
        tuning.finish(Tuning.USUAL_PRECISION);
        before.add(byStart.only(places(others)));
        after.add(
            trial(index, Lists.transform(others, questions::get), scratch.open(tuning::write)));
      }
      ranking.put("adapt alone, on all queries: gain", name, byAdapted.ndcg() - byStart.ndcg());
    }
    put(name, before, after);
  }

  private static IntStream places(List<Integer> places) {
    return places.stream().mapToInt(Integer::intValue);
  }

  private void put(String set, List<Trial> before, List<Trial> after) {
    ranking.put("before", set, mean(before, Trial::ndcg));
    ranking.put("after", set, mean(after, Trial::ndcg));
    ranking.put("gain", set, mean(after, Trial::ndcg) - mean(before, Trial::ndcg));
    verdict.put("average precision, before", set, mean(before, Trial::averagePrecision));
    verdict.put("average precision, after", set, mean(after, Trial::averagePrecision));
    verdict.put("precision at 0.5, before", set, atHalf(before).precision());
    verdict.put("precision at 0.5, after", set, atHalf(after).precision());
    verdict.put("recall at 0.5, before", set, atHalf(before).recall());
    verdict.put("recall at 0.5, after", set, atHalf(after).recall());
  }

  private static double mean(List<Trial> trials, ToDoubleFunction<Trial> metric) {
    return trials.stream().mapToDouble(metric).average().orElseThrow();
  }

  private static Point atHalf(List<Trial> trials) {
    return new Trial(trials.stream().flatMap(Trial::judged).toList())
        .curve()
        .at(Measures.DUPLICATE_THRESHOLD);
  }

  private static Trial trial(SiteIndex index, List<Question> questions, Lexicon lexicon) {
    return Trial.run(index, questions, Vocabulary.of(lexicon, Language.ENGLISH), Map.of());
  }

  private static List<Question> questions(RetrievalSet set) {
    Map<String, Integer> places = new HashMap<>();
    for (int i = 0; i < set.corpus().size(); i++) {
      places.put(set.corpus().get(i).id(), i);
    }
    List<Question> questions = new ArrayList<>();
    for (RetrievalSet.Query query : set.queries()) {
      Set<Integer> relevant =
          query.relevant().stream().filter(places::containsKey).map(places::get).collect(toSet());
      if (!relevant.isEmpty()) {
        questions.add(new Question(query.post(), -1, relevant, Set.of()));
      }
    }
    return questions;
  }
}
