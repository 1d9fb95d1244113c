package io.senserank.similarity.measure;

import io.senserank.similarity.Explanation;
import io.senserank.similarity.post.PostEvidence;
import io.senserank.text.token.StoredPost;
import org.jspecify.annotations.Nullable;

/** The scores of one search's candidates, which are known by their places. Not thread-safe. */
public interface CandidateScores {
  /** A candidate's score, from 0 to 1. */
  float score(int candidate);

  /** What aligning a candidate showed; null unless its score rests on that. */
  @Nullable PostEvidence evidence(int candidate);

  /** The evidence for a candidate's score. */
  Explanation explain(int candidate, StoredPost post);

  /** The score that any post would get if it were among the closest in this search, and why. */
  Explanation explain(StoredPost post);
}
