package io.senserank.similarity.measure;

import io.senserank.similarity.Explanation;
import io.senserank.text.token.StoredPost;
import io.senserank.text.word.Passage;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * Scores texts by the measures of the two papers, which compare sentences. A post is its title
 * followed by its body. Not thread-safe.
 *
 * <p>Each passage of one text takes its best score among its {@link PassagePairs} in the other, and
 * those are averaged by length. The better of the two directions counts, so a short text scores as
 * the best passage of a long one, and the result is symmetric.
 */
final class PassageScorer implements PairScorer {
  /** The link tables of all the query's passages together remember about this many words. */
  private static final int REMEMBERED_WORDS = 32_768;

  private final List<Passage> query;
  private final int titlePassages;
  private final boolean partial;
  private final Measure.Scorer[] scorers;
  private final Passage passage;
  private final Side ofQuery = new Side();
  private final Side ofText = new Side();
  private @Nullable PassagePairs pairs;
  private float best;
  private int bestScorer;
  private int bestOffset;

  PassageScorer(Comparison comparison, StoredPost whole) {
    StoredPost stored = whole.opening();
    query = Passage.allOf(stored.title(), comparison.ofQuery());
    titlePassages = query.size();
    query.addAll(Passage.allOf(stored.body(), comparison.ofQuery()));
    partial = comparison.partial();
    scorers = new Measure.Scorer[query.size()];
    passage = new Passage(comparison.ofText());
    for (int i = 0; i < scorers.length; i++) {
      ofQuery.sizes.add(query.get(i).size());
      scorers[i] =
          comparison
              .withPartial(partial && i == titlePassages - 1)
              .against(query.get(i), REMEMBERED_WORDS / scorers.length);
    }
  }

  @Override
  public float score(StoredPost post, Runnable checkpoint) {
    return score(joined(post), checkpoint);
  }

  private static BytesRef joined(StoredPost post) {
    return post.body().length == 0
        ? post.title()
        : StoredPost.join(List.of(post.title(), post.body()));
  }

  private float score(BytesRef text, Runnable checkpoint) {
    if (scorers.length == 0 || text.length == 0) {
      return 0;
    }
    if (scorers.length > 1 || passage.skim(text.bytes, text.offset) < text.offset + text.length) {
      return scorePassages(text, checkpoint);
    }
    checkpoint.run();
    passage.findPhrases();
    bestOffset = text.offset;
    return scorers[0].score(passage);
  }

  /** Shows the best pair of passages. */
  @Override
  public Explanation explain(StoredPost post) {
    if (scorers.length == 0 || post.isEmpty()) {
      return Explanation.EMPTY;
    }
    BytesRef text = joined(post);
    float score = score(text, () -> {});
    passage.read(text.bytes, bestOffset);
    Explanation why = scorers[bestScorer].explain(passage).rescored(score, "other passages");
    return Explanations.placed(
        why, bestScorer >= titlePassages, bestOffset - text.offset >= post.title().length);
  }

  private float scorePassages(BytesRef text, Runnable checkpoint) {
    if (pairs == null) {
      // Half a word has no vector to choose by, and may be all that a short query has.
      pairs = new PassagePairs(query, passage, /* all= */ partial && query.size() == 1);
    }
    best = -1;
    ofQuery.best.clear();
    ofText.best.clear();
    ofText.sizes.clear();
    pairs.choose(
        text,
        ofText.sizes,
        (inQuery, words, inText, offset) -> {
          checkpoint.run();
          note(scorers[inQuery].score(words), inQuery, inText, offset);
        },
        checkpoint);
    return Math.max(ofQuery.mean(), ofText.mean());
  }

  private void note(float score, int inQuery, int inText, int offset) {
    ofQuery.raise(inQuery, score);
    ofText.raise(inText, score);
    if (score > best) {
      best = score;
      bestScorer = inQuery;
      bestOffset = offset;
    }
  }

  /** The passages of one of the two texts. */
  private static final class Side {
    final IntArrayList sizes = new IntArrayList();
    final FloatArrayList best = new FloatArrayList();

    void raise(int passage, float score) {
      best.size(sizes.size());
      best.set(passage, Math.max(best.getFloat(passage), score));
    }

    float mean() {
      best.size(sizes.size());
      double sum = 0;
      int tokens = 0;
      for (int i = 0; i < sizes.size(); i++) {
        sum += (double) best.getFloat(i) * sizes.getInt(i);
        tokens += sizes.getInt(i);
      }
      return (float) (sum / tokens);
    }
  }
}
