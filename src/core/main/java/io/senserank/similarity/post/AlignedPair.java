package io.senserank.similarity.post;

import io.senserank.similarity.post.PostModel.Use;
import io.senserank.text.layout.PartKind;
import io.senserank.text.token.StoredPost;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A query and a post whose leads were aligned.
 *
 * <p>If much of either is word for word in the other, what remains of them is compared too, and the
 * lower score counts. So two problems under one form or footer are not alike, although no rule
 * knows that form.
 *
 * @param remainder the pair without what it shares; null where that is little
 * @param passage null unless {@code sense} compares a question with a long text
 */
record AlignedPair(
    PostQuery query,
    PostProfile text,
    PostEvidence evidence,
    @Nullable AlignedPair remainder,
    @Nullable BestPassage passage) {
  /** What is shared matters from this many words of prose, and this share of either post. */
  private static final float LEAST_SHARED = 8;

  private static final float LEAST_SHARE = 0.25f;

  /** In a large collection, a passage that is not boilerplate adds up to these log-odds. */
  private static final float RARE_PASSAGE = 2;

  /** From these log-odds, two posts are the same question however their titles are worded. */
  private static final float SURELY_SAME = 2.5f;

  /** Takes the pair's {@link PostQuery#cosines}, and asks for the post only if it needs it. */
  static AlignedPair of(
      PostQuery query, PostProfile text, float[] cosines, Supplier<StoredPost> post) {
    return new AlignedPair(
        query,
        text,
        query.align(text, cosines),
        remainder(query, text, post),
        BestPassage.of(query, text, post));
  }

  private static @Nullable AlignedPair remainder(
      PostQuery query, PostProfile text, Supplier<StoredPost> post) {
    Passages ours = query.profile.passages;
    boolean questions = Pairing.of(query.profile.shape, text.shape) == Pairing.QUESTIONS;
    // Two short texts that share a long clause are alike, even if they ask different things.
    if (questions && (query.use == Use.SENSE || ours.size() < 2)) {
      return null;
    }
    LongSet shared = ours.sharedWith(text.passages);
    float weight =
        shared.isEmpty() ? 0 : Math.min(ours.weightOf(shared), text.passages.weightOf(shared));
    if (weight < LEAST_SHARED * (questions ? 1 : PostReading.weight(PartKind.TRACE))
        || weight < LEAST_SHARE * Math.min(ours.totalWeight(), text.passages.totalWeight())
        || (questions && Passages.areOneQuestion(shared, query.reading.tokens()))) {
      return null;
    }
    PostQuery restOfQuery = query.without(shared);
    PostProfile rest =
        PostProfile.without(restOfQuery.ignored, post.get(), query.comparison.ofText());
    return restOfQuery.profile.unfilled || rest.unfilled
        ? null
        : new AlignedPair(
            restOfQuery, rest, restOfQuery.align(rest, restOfQuery.cosines(rest)), null, null);
  }

  /** Tells it how like the query the other candidates are. */
  void setBackground(Background background) {
    background.describe(evidence.features());
    if (remainder != null) {
      remainder.setBackground(background);
    }
  }

  /** Whether the pair alone shows the same question, so that it is no sign of what is usual. */
  boolean isSameQuestion() {
    PostEvidence deciding = deciding().evidence;
    return deciding.offset() + PostFeature.LEAD_DUPLICATE.in(deciding.features()) > 0
        || (query.use == Use.DUPLICATE && deciding.logit(query.model, query.use) > SURELY_SAME);
  }

  float score() {
    return passage == null ? wholeScore() : Math.max(wholeScore(), passage.score());
  }

  /** Whether the best passage, and not the whole, gave the score. */
  boolean isByPassage() {
    return passage != null && passage.score() > wholeScore();
  }

  private float wholeScore() {
    return Math.min(evidence.score(query.model, query.use), remainderScore());
  }

  /** Whichever of this and its remainder gave the score. */
  AlignedPair deciding() {
    return remainder != null && remainderScore() < evidence.score(query.model, query.use)
        ? remainder
        : this;
  }

  private float remainderScore() {
    return remainder == null
        ? 1
        : PostEvidence.squash(
            remainder.evidence.logit(query.model, query.use) + RARE_PASSAGE * query.terms.trust());
  }
}
