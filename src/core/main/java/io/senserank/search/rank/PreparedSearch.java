package io.senserank.search.rank;

import io.senserank.search.candidates.BestDocs;
import io.senserank.search.candidates.CandidateQuery;
import io.senserank.search.candidates.IndexCounts;
import io.senserank.search.index.FieldQuery;
import io.senserank.similarity.measure.Comparison;
import io.senserank.similarity.measure.Measures;
import io.senserank.similarity.post.PostQuery;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.jspecify.annotations.Nullable;

/** A {@link SenseSearch} that has read its query and one searcher's statistics. Not thread-safe. */
public final class PreparedSearch {
  private final SenseSearch search;
  private final IndexSearcher searcher;
  private final List<IndexCounts> counts = new ArrayList<>();
  private final List<PostQuery> queries = new ArrayList<>();

  PreparedSearch(SenseSearch search, IndexSearcher searcher, int ownDoc) throws IOException {
    this.search = search;
    this.searcher = searcher;
    for (FieldQuery field : search.fields()) {
      IndexCounts ofField = new IndexCounts(searcher, field, ownDoc);
      counts.add(ofField);
      queries.add(new PostQuery(field.comparison(), field.query(), ofField));
    }
  }

  /** The lexical query that finds the candidates. It serves only this searcher. */
  public Query candidateQuery() throws IOException {
    return CandidateQuery.of(search.fields(), queries, counts);
  }

  /**
   * Finds the candidates and ranks them.
   *
   * @param filter applied before the cut
   * @param checkpoint runs before each candidate is scored, and may throw to give up
   */
  public RankedHits run(@Nullable Query filter, Runnable checkpoint) throws IOException {
    return rank(candidates(filter, search.candidateCount()), checkpoint);
  }

  /** The best matches of the {@link #candidateQuery} that pass the filter, best first. */
  @SuppressWarnings("deprecation") // One collector is quicker than a thread for each segment.
  public int[] candidates(@Nullable Query filter, int count) throws IOException {
    Query lexical = candidateQuery();
    if (filter != null) {
      lexical =
          new BooleanQuery.Builder().add(lexical, Occur.MUST).add(filter, Occur.FILTER).build();
    }
    BestDocs best = new BestDocs(count, /* seeAll= */ false);
    searcher.search(lexical, best);
    return best.docs();
  }

  /**
   * Ranks the candidates that the caller found, which come best first. A slow measure gets only the
   * best {@code depth} by {@code sense}, and only those are hits.
   *
   * @throws IllegalArgumentException if the work would pass its budget
   */
  public RankedHits rank(int[] candidates, Runnable checkpoint) throws IOException {
    IndexReader index = searcher.getIndexReader();
    List<FieldQuery> fields = search.fields();
    Comparison comparison = fields.get(0).comparison();
    List<FieldRanking> rankings = new ArrayList<>();
    if (search.context() && comparison.readsPosts()) {
      for (int i = 0; i < fields.size(); i++) {
        rankings.add(
            new FieldRanking(index, fields.get(i), queries.get(i), candidates, checkpoint));
      }
      float[] scores = new float[candidates.length];
      for (int i = 0; i < scores.length; i++) {
        int doc = candidates[i];
        scores[i] = DocumentScorer.mean(fields, field -> rankings.get(field).score(doc));
      }
      return new RankedHits(search, index, rankings, sorted(candidates, scores));
    }
    int[] chosen = candidates;
    if (comparison.measure().shortlist().isPresent() && candidates.length > search.depth()) {
      List<FieldQuery> bySense = fields.stream().map(f -> f.withMeasure(Measures.SENSE)).toList();
      chosen =
          Arrays.stream(rankPairs(bySense, candidates, checkpoint), 0, search.depth())
              .mapToInt(hit -> hit.doc)
              .toArray();
    }
    return new RankedHits(search, index, rankings, rankPairs(fields, chosen, checkpoint));
  }

  private ScoreDoc[] rankPairs(List<FieldQuery> fields, int[] candidates, Runnable checkpoint)
      throws IOException {
    int[] docs = candidates.clone();
    Arrays.sort(docs);
    DocumentScorer scorer = new DocumentScorer(searcher.getIndexReader(), fields);
    WorkBudget budget = new WorkBudget(searcher.getIndexReader(), fields, docs);
    float[] scores = new float[docs.length];
    for (int i = 0; i < docs.length; i++) {
      budget.check(scorer.workDone());
      scores[i] = scorer.score(docs[i], checkpoint);
    }
    return sorted(docs, scores);
  }

  private static ScoreDoc[] sorted(int[] docs, float[] scores) {
    long[] order = new long[docs.length];
    // The bits of floats that are not negative sort as the floats do.
    Arrays.setAll(order, i -> (long) -Float.floatToIntBits(scores[i]) << Integer.SIZE | docs[i]);
    Arrays.sort(order);
    ScoreDoc[] ranked = new ScoreDoc[docs.length];
    Arrays.setAll(
        ranked,
        i -> new ScoreDoc((int) order[i], Float.intBitsToFloat((int) -(order[i] >> Integer.SIZE))));
    return ranked;
  }
}
