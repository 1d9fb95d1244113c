package io.senserank.similarity.measure;

import io.senserank.similarity.Explanation;
import io.senserank.text.token.StoredPost;
import org.apache.lucene.util.BytesRef;

/** Scores texts against one query, the same in any collection. Not thread-safe. */
public interface PairScorer {
  /**
   * From 0 to 1; 0 where the query or the text has no word.
   *
   * @param checkpoint runs before each alignment, and may throw to give up
   */
  float score(StoredPost text, Runnable checkpoint);

  /** The same without a checkpoint. */
  default float score(StoredPost text) {
    return score(text, () -> {});
  }

  /** The same for a stored text in one field. */
  default float score(BytesRef text) {
    return score(StoredPost.of(text));
  }

  /** The evidence for the score. */
  Explanation explain(StoredPost text);

  /** The same for a stored text in one field. */
  default Explanation explain(BytesRef text) {
    return explain(StoredPost.of(text));
  }
}
