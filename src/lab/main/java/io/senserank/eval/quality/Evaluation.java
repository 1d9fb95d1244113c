package io.senserank.eval.quality;

import static java.util.stream.Collectors.joining;

import io.senserank.SenseRank;
import io.senserank.eval.DataSet;
import io.senserank.eval.DataSet.Kind;
import io.senserank.eval.Embeddings;
import io.senserank.eval.Lineup;
import io.senserank.local.LocalSolr;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.solr.client.solrj.SolrServerException;
import org.jspecify.annotations.Nullable;

/**
 * A run of the quality benchmarks.
 *
 * @param lineup who takes part
 * @param tasks what is measured
 * @param mostQueries how many of each retrieval set's queries are asked
 * @param distractors a retrieval set whose corpus is mixed into the others, or null
 * @param fusionWeight the share of {@code sense} in its fusion with dense
 * @param precision the precision at which recall is reported
 * @param pooled the sets whose verdicts are also counted together
 */
public record Evaluation(
    Lineup lineup,
    Set<Task> tasks,
    int mostQueries,
    @Nullable DataSet distractors,
    double fusionWeight,
    double precision,
    Set<String> pooled) {

  /** What can be measured. */
  public enum Task {
    /** Pearson's r with graded similarity. */
    STS,
    /** Average precision on pairs labelled as duplicates or not. */
    PAIRS,
    /** Whether rewordings beat look-alikes. */
    CONTRAST,
    /** P@1, nDCG@10 and candidate recall. */
    RANKING,
    /** How precisely the top hit can be flagged as a duplicate. */
    DUPLICATES,
    /** P@1 for half-typed queries. */
    TYPING,
    /** What {@code tune} gains; it has a run of its own. */
    TUNING
  }

  /** Prints Markdown tables to {@code out}, and to {@code err} the sets that it has to skip. */
  public void run(List<DataSet> found, PrintWriter out, PrintWriter err)
      throws IOException, SolrServerException {
    SenseRank senseRank = lineup.open();
    List<DataSet> sets = supported(found, senseRank, err);
    Embeddings embeddings = lineup.embeddings();
    PairEvaluation pairs = new PairEvaluation(lineup, senseRank, embeddings, out);
    if (tasks.contains(Task.STS)) {
      pairs.correlation(ofKind(Kind.GRADED_PAIRS, sets));
    }
    if (tasks.contains(Task.PAIRS)) {
      pairs.averagePrecision(ofKind(Kind.DUPLICATE_PAIRS, sets));
    }
    if (tasks.contains(Task.CONTRAST)) {
      for (DataSet set : ofKind(Kind.CONTRAST, sets)) {
        pairs.contrast(set);
      }
    }
    List<DataSet> retrieval = sets.stream().filter(DataSet::isSearched).toList();
    if (!retrieval.isEmpty()
        && List.of(Task.RANKING, Task.DUPLICATES, Task.TYPING).stream().anyMatch(tasks::contains)) {
      try (LocalSolr solr = LocalSolr.standalone()) {
        for (List<DataSet> group : grouped(retrieval)) {
          SearchEvaluation searches = new SearchEvaluation(this, embeddings, solr);
          for (DataSet set : group) {
            searches.measure(set);
          }
          searches.print(out);
        }
      }
    }
  }

  /** English questions, posts and other languages each get tables and means of their own. */
  private static List<List<DataSet>> grouped(List<DataSet> sets) {
    List<DataSet> lines = ofKind(Kind.RETRIEVAL, sets);
    return List.of(
        lines.stream().filter(DataSet::isEnglish).toList(),
        ofKind(Kind.POSTS, sets),
        lines.stream().filter(set -> !set.isEnglish()).toList());
  }

  private static List<DataSet> supported(List<DataSet> sets, SenseRank senseRank, PrintWriter err) {
    List<String> languages = senseRank.comparison().ofText().lexicon().manifest().languages();
    Predicate<DataSet> known =
        set -> languages.containsAll(List.of(set.queryLanguage(), set.documentLanguage()));
    String skipped =
        sets.stream().filter(known.negate()).map(DataSet::name).distinct().collect(joining(", "));
    if (!skipped.isEmpty()) {
      err.println("Skipping " + skipped + ": give a --lexicon that has their languages.");
    }
    return sets.stream().filter(known).toList();
  }

  private static List<DataSet> ofKind(Kind kind, List<DataSet> sets) {
    return sets.stream().filter(set -> set.kind() == kind).toList();
  }
}
