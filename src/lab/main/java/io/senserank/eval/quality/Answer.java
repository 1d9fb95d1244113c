package io.senserank.eval.quality;

import io.senserank.eval.SelectClient.Hit;
import io.senserank.eval.quality.PrecisionRecall.Flag;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The hits for one query, and the ids that should have been among them. */
record Answer(List<Hit> hits, Set<String> relevant) {

  double precisionAt1() {
    return isRelevant(0) ? 1 : 0;
  }

  double ndcg() {
    return Ndcg.of(this::isRelevant, relevant.size());
  }

  double anyRelevant() {
    return IntStream.range(0, hits.size()).anyMatch(this::isRelevant) ? 1 : 0;
  }

  /** The top hit as a claim that it is a duplicate; nothing if there are no hits. */
  Stream<Flag> flag() {
    return hits.stream().limit(1).map(hit -> new Flag(hit.score(), isRelevant(0)));
  }

  private boolean isRelevant(int rank) {
    return rank < hits.size() && relevant.contains(hits.get(rank).id());
  }
}
