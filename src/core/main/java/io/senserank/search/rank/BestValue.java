package io.senserank.search.rank;

import io.senserank.similarity.Explanation;
import io.senserank.text.token.StoredPost;
import java.util.List;
import java.util.function.Function;
import org.apache.lucene.util.BytesRef;

/** Of a document's titles the one that scores best, in its stored form, and why. */
record BestValue(BytesRef title, Explanation explanation) {
  static BestValue of(List<StoredPost> posts, Function<StoredPost, Explanation> explainer) {
    BestValue best = null;
    for (StoredPost post : posts) {
      Explanation why = explainer.apply(post);
      if (best == null || why.score() > best.explanation.score()) {
        best = new BestValue(BytesRef.deepCopyOf(post.title()), why);
      }
    }
    return best == null ? new BestValue(new BytesRef(), Explanation.EMPTY) : best;
  }
}
