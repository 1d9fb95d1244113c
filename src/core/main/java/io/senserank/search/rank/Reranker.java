package io.senserank.search.rank;

import io.senserank.search.index.FieldQuery;
import io.senserank.search.index.Limits;
import io.senserank.similarity.measure.Measures;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.search.ScoreDoc;

/** Puts candidates in the order of a measure. */
public final class Reranker {
  /** Below this work the budget is not worth a pass of its own over the candidates. */
  private static final long SLIGHT_WORK = Limits.WORK / 200;

  private final IndexReader reader;
  private final Runnable checkpoint;

  /** {@code checkpoint} runs before each passage is scored, and may throw to give up. */
  public Reranker(IndexReader reader, Runnable checkpoint) {
    this.reader = reader;
    this.checkpoint = checkpoint;
  }

  /**
   * The candidates with their new scores, best first, and of equals the earlier document first. A
   * slow measure gets only the best {@code depth} by {@code sense}, and only those are returned.
   *
   * @throws IllegalArgumentException if the work would pass {@link Limits#WORK}
   */
  public ScoreDoc[] rerank(List<FieldQuery> fields, int[] candidates, int depth)
      throws IOException {
    OptionalInt shortlist = fields.get(0).comparison().measure().shortlist();
    if (shortlist.isEmpty() || candidates.length <= depth) {
      return rank(fields, candidates);
    }
    List<FieldQuery> bySense = fields.stream().map(f -> f.withMeasure(Measures.SENSE)).toList();
    return rank(
        fields,
        Arrays.stream(rank(bySense, candidates), 0, depth).mapToInt(hit -> hit.doc).toArray());
  }

  private ScoreDoc[] rank(List<FieldQuery> fields, int[] candidates) throws IOException {
    int[] docs = candidates.clone();
    Arrays.sort(docs);
    DocumentScorer scorer = new DocumentScorer(reader, fields);
    long[] order = new long[docs.length];
    boolean withinBudget = false;
    for (int i = 0; i < docs.length; i++) {
      if (!withinBudget && scorer.workDone() > SLIGHT_WORK) {
        checkBudget(scorer, docs, i);
        withinBudget = true;
      }
      // The bits of floats that are not negative sort as the floats do.
      order[i] =
          (long) -Float.floatToIntBits(scorer.score(docs[i], checkpoint)) << Integer.SIZE | docs[i];
    }
    Arrays.sort(order);
    ScoreDoc[] ranked = new ScoreDoc[docs.length];
    Arrays.setAll(
        ranked,
        i -> new ScoreDoc((int) order[i], Float.intBitsToFloat((int) -(order[i] >> Integer.SIZE))));
    return ranked;
  }

  private static void checkBudget(DocumentScorer scorer, int[] docs, int from) throws IOException {
    long work = scorer.workDone();
    for (int i = from; i < docs.length; i++) {
      work += scorer.work(docs[i]);
      Limits.checkWork(work);
    }
  }
}
