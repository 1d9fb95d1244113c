package io.senserank.search.rank;

import io.senserank.search.index.FieldQuery;
import io.senserank.search.index.PostReader;
import io.senserank.similarity.deep.DeepMeasure;
import io.senserank.similarity.deep.DeepRanking;
import io.senserank.similarity.measure.CandidateScores;
import io.senserank.similarity.measure.Measures;
import io.senserank.similarity.post.PostEvidence;
import io.senserank.similarity.post.PostProfile;
import io.senserank.similarity.post.PostQuery;
import io.senserank.similarity.post.PostRanking;
import io.senserank.text.token.StoredPost;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.lucene.index.IndexReader;
import org.jspecify.annotations.Nullable;

/** The candidates of a search, scored in one field with what the collection knows. */
final class FieldRanking {
  /** One title of a candidate. */
  private record Value(int doc, int number) {}

  private final PostReader reader;
  private final List<Value> values = new ArrayList<>();
  private final Int2IntOpenHashMap bestValues;
  private final CandidateScores ranking;

  /** Takes the candidates in the order of retrieval. */
  FieldRanking(
      IndexReader index, FieldQuery field, PostQuery query, int[] candidates, Runnable checkpoint)
      throws IOException {
    DeepMeasure deep = field.comparison().measure() instanceof DeepMeasure m ? m : null;
    // The encoder reads a fixed few, so the work that grows with depth is that of sense.
    FieldQuery budgeted = deep == null ? field : field.withMeasure(Measures.SENSE);
    reader = new PostReader(index, budgeted);
    List<List<PostProfile>> found =
        profiles(index, budgeted, query.isEmpty() ? new int[0] : candidates, checkpoint);
    List<PostProfile> profiles = new ArrayList<>(candidates.length);
    for (int i = 0; i < found.size(); i++) {
      for (int number = 0; number < found.get(i).size(); number++) {
        values.add(new Value(candidates[i], number));
        profiles.add(found.get(i).get(number));
      }
    }
    ranking =
        deep == null
            ? new PostRanking(query, profiles, this::post, checkpoint)
            : new DeepRanking(deep, field.query(), query, profiles, this::post, checkpoint);
    bestValues = new Int2IntOpenHashMap(values.size());
    bestValues.defaultReturnValue(-1);
    for (int value = 0; value < values.size(); value++) {
      int best = bestValues.putIfAbsent(values.get(value).doc, value);
      if (best >= 0 && ranking.score(value) > ranking.score(best)) {
        bestValues.put(values.get(value).doc, value);
      }
    }
  }

  private List<List<PostProfile>> profiles(
      IndexReader index, FieldQuery field, int[] candidates, Runnable checkpoint)
      throws IOException {
    long[] byDoc = new long[candidates.length];
    Arrays.setAll(byDoc, i -> (long) candidates[i] << Integer.SIZE | i);
    Arrays.sort(byDoc);
    WorkBudget budget = new WorkBudget(index, List.of(field), candidates);
    List<List<PostProfile>> found =
        new ArrayList<>(Collections.nCopies(candidates.length, List.of()));
    long work = 0;
    for (long entry : byDoc) {
      checkpoint.run();
      List<StoredPost> posts = reader.read((int) (entry >> Integer.SIZE));
      work += reader.work(posts);
      budget.check(work);
      List<PostProfile> profiles = new ArrayList<>(posts.size());
      for (StoredPost post : posts) {
        profiles.add(PostProfile.of(post, field.comparison().ofText()));
      }
      found.set((int) entry, profiles);
    }
    return found;
  }

  private StoredPost post(int value) {
    try {
      return reader.read(values.get(value).doc).get(values.get(value).number);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A candidate's score; 0 if it has no word in the field. */
  float score(int doc) {
    int best = bestValues.get(doc);
    return best < 0 ? 0 : ranking.score(best);
  }

  @Nullable PostEvidence evidence(int doc) {
    int best = bestValues.get(doc);
    return best < 0 ? null : ranking.evidence(best);
  }

  /** The evidence for any document's score, and the title that it is from. */
  BestValue explain(int doc) throws IOException {
    int best = bestValues.get(doc);
    return best < 0
        ? BestValue.of(reader.read(doc), ranking::explain)
        : BestValue.of(List.of(post(best)), post -> ranking.explain(best, post));
  }
}
