package io.senserank.solr.posting;

import io.senserank.dedupe.TextSignature;
import io.senserank.similarity.measure.Comparison;
import io.senserank.similarity.measure.PairScorer;
import io.senserank.solr.posting.Post.Hit;
import io.senserank.solr.posting.Posts.Criteria;
import io.senserank.text.token.StoredText;
import io.senserank.text.word.Passage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.lucene.util.BytesRef;

/** A post in the form in which it is compared in memory, while no searcher sees it. Immutable. */
record AnalysedPost(Post post, List<BytesRef> stored, TextSignature gist) {
  private record Candidate(AnalysedPost other, float closeness) {}

  private static final Comparator<Candidate> CLOSEST_FIRST =
      Comparator.<Candidate>comparingDouble(candidate -> -candidate.closeness)
          .thenComparing(candidate -> candidate.other.post, Post.OLDEST_FIRST);

  static AnalysedPost of(Post post, Comparison comparison) {
    List<BytesRef> stored = post.texts().stream().map(StoredText::of).toList();
    List<Passage> passages = new ArrayList<>();
    stored.forEach(text -> passages.addAll(Passage.allOf(text, comparison.ofText())));
    return new AnalysedPost(post, stored, new TextSignature(passages));
  }

  /** The same texts, with another age and mark. */
  AnalysedPost as(Post marked) {
    return new AnalysedPost(marked, stored, gist);
  }

  /** The same, with only as much text as a query may have. */
  AnalysedPost opening(Comparison comparison) {
    return post.isTooLong() ? of(post.opening(), comparison) : this;
  }

  /** See {@link Posts#originalsOf}. The candidates are the closest by their gists. */
  List<Hit> originalsAmong(
      Iterable<AnalysedPost> others, Criteria criteria, Comparison comparison) {
    float least = TextSignature.leastCloseness(criteria.minScore());
    List<Candidate> candidates = new ArrayList<>();
    for (AnalysedPost other : others) {
      float closeness = gist.closeness(other.gist);
      if (closeness >= least && post.mayPointTo(other.post)) {
        candidates.add(new Candidate(other, closeness));
      }
    }
    if (candidates.isEmpty()) {
      return List.of();
    }
    List<PairScorer> scorers = stored.stream().map(comparison::against).toList();
    return candidates.stream()
        .sorted(CLOSEST_FIRST)
        .limit(criteria.depth())
        .map(candidate -> new Hit(candidate.other.post, candidate.other.bestScore(scorers)))
        .filter(hit -> hit.score() >= criteria.minScore())
        .toList();
  }

  private float bestScore(List<PairScorer> scorers) {
    float best = 0;
    for (PairScorer scorer : scorers) {
      for (BytesRef text : stored) {
        best = Math.max(best, scorer.score(text));
      }
    }
    return best;
  }
}
