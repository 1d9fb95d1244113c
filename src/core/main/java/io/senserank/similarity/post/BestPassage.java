package io.senserank.similarity.post;

import io.senserank.similarity.Explanation;
import io.senserank.similarity.post.PostModel.Use;
import io.senserank.text.token.StoredPost;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A question against the closest passage of a long text in one field. Someone who searches with a
 * question wants the article that answers it anywhere, so {@code sense} takes this score where it
 * is the higher. A verdict never does.
 *
 * @param text the side that is not the query
 */
record BestPassage(StoredPost text, float score) {
  /** A match with one passage counts this much, so that a text that matches as a whole leads. */
  private static final float SHARE = 0.8f;

  static @Nullable BestPassage of(PostQuery query, PostProfile profile, Supplier<StoredPost> post) {
    boolean textIsLong = query.isQuestion() && profile.isLongText;
    boolean queryIsLong = query.profile.isLongText && profile.shape == PostShape.QUESTION;
    if (query.use != Use.SENSE || !(textIsLong || queryIsLong)) {
      return null;
    }
    StoredPost whole = post.get();
    // A passage is found anywhere in an article, also beyond what a post's profile reads.
    StoredPost text =
        whole.isPartlyRead() && !query.isPartial()
            ? whole
            : new PostReading(new PostTokens(whole, query.comparison.ofText()), query.ignored)
                .prose();
    return new BestPassage(text, SHARE * query.passageScorer().score(text));
  }

  Explanation explain(PostQuery query) {
    return query.passageScorer().explain(text).rescored(score, "other passages");
  }
}
