package io.senserank.eval.tune;

import io.senserank.eval.quality.Ndcg;
import io.senserank.eval.quality.PrecisionRecall.Flag;
import io.senserank.similarity.post.PostEvidence;
import io.senserank.similarity.post.PostModel;
import io.senserank.similarity.post.PostModel.Use;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The best hits of one search, best first, which can be scored again by other weights. */
record Search(List<Hit> hits) {
  /** The log-odds of a copy. Those of a hit that was not aligned lie about as far below 0. */
  static final double CERTAIN = 100;

  static final Search NONE = new Search(List.of());

  /**
   * A hit.
   *
   * @param right whether it is a known duplicate of the question
   * @param evidence what its log-odds are the weighted sum of; null where weights have no say
   */
  record Hit(int post, double logit, boolean right, @Nullable PostEvidence evidence) {}

  static double logit(double score) {
    return Math.max(-CERTAIN, Math.min(CERTAIN, Math.log(score / (1 - score))));
  }

  /** The same search if the change were added to the weights. */
  Search plus(PostModel change, Use use) {
    return new Search(
        hits.stream()
            .map(
                hit -> {
                  PostEvidence known = hit.evidence;
                  float more =
                      known == null ? 0 : change.logit(use, known.pairing(), known.features());
                  return new Hit(hit.post, hit.logit + more, hit.right, known);
                })
            .sorted(Comparator.comparingDouble(Hit::logit).reversed())
            .toList());
  }

  double ndcg(int relevant) {
    return Ndcg.of(rank -> rank < hits.size() && hits.get(rank).right, relevant);
  }

  /** The top hit as a claim that it is a duplicate. Without hits the score is 0. */
  Flag flag() {
    return hits.isEmpty()
        ? new Flag(0, false)
        : new Flag(1 / (1 + Math.exp(-hits.get(0).logit)), hits.get(0).right);
  }
}
