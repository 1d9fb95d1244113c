package io.senserank.similarity.post;

import io.senserank.similarity.Explanation;
import io.senserank.similarity.measure.Comparison;
import io.senserank.similarity.measure.PairScorer;
import io.senserank.similarity.measure.TermCounts;
import io.senserank.similarity.post.PostModel.Use;
import io.senserank.text.token.StoredPost;
import io.senserank.text.word.Passage;
import org.apache.lucene.util.BytesRef;

/** Scores posts against one query, knowing nothing of any collection. Not thread-safe. */
public final class PostScorer implements PairScorer {
  private final PostQuery query;
  private final Passage question;

  /** Whether plain questions need no profile: the aligner's score and the literals decide. */
  private final boolean isPlain;

  /** Reads the query. */
  public PostScorer(Comparison comparison, StoredPost stored) {
    query = new PostQuery(comparison, stored, TermCounts.NONE);
    question = new Passage(comparison.ofText());
    isPlain =
        !query.isEmpty()
            && skimsAsPlain(stored)
            && (query.use == Use.SENSE || query.profile.passages.size() < 2);
  }

  private boolean skimsAsPlain(StoredPost post) {
    BytesRef title = post.title();
    return post.body().length == 0
        && question.skim(title.bytes, title.offset) == title.offset + title.length
        && question.stored().isProse();
  }

  @Override
  public float score(StoredPost post, Runnable checkpoint) {
    if (query.isEmpty() || post.isEmpty()) {
      return 0;
    }
    checkpoint.run();
    if (isPlain && skimsAsPlain(post)) {
      question.findPhrases();
      return query.lead.readsLike(question)
          ? 1
          : query
              .alignQuestions(question, new float[PostFeature.COUNT])
              .score(query.model, query.use);
    }
    AlignedPair pair = align(post);
    return score(pair);
  }

  private float score(AlignedPair pair) {
    return pair.text().copyHash == query.profile.copyHash ? 1 : pair.score();
  }

  @Override
  public Explanation explain(StoredPost post) {
    if (query.isEmpty() || post.isEmpty()) {
      return Explanation.EMPTY;
    }
    AlignedPair pair = align(post);
    return PostExplainer.explain(pair, post).rescored(score(pair), "identical");
  }

  private AlignedPair align(StoredPost post) {
    PostProfile text = PostProfile.of(post, query.comparison.ofText());
    return AlignedPair.of(query, text, query.cosines(text), () -> post);
  }
}
