package io.senserank.similarity.post;

import io.senserank.similarity.Explanation;
import io.senserank.similarity.measure.CandidateScores;
import io.senserank.similarity.post.PostModel.Use;
import io.senserank.text.token.StoredPost;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.apache.lucene.util.NumericUtils;
import org.jspecify.annotations.Nullable;

/**
 * The scores of one search's candidates. Two cosines order them, and the best few are aligned. The
 * others get an estimate that keeps them off the first page, and are never duplicates. Not
 * thread-safe.
 */
public final class PostRanking implements CandidateScores {
  /** What aligning a post showed: its score, the evidence for it, and the words of the leads. */
  public record Finding(
      float score, PostEvidence evidence, Side query, Side text, Supplier<Explanation> leads) {}

  /**
   * One of two posts, as it was compared.
   *
   * @param isLeadAlone whether it is a question, or else much of it is in the other post too
   */
  public record Side(StoredPost lead, boolean isLeadAlone) {
    private Side(PostProfile post, boolean isRemainder) {
      this(StoredPost.of(post.lead), isRemainder || post.shape == PostShape.QUESTION);
    }
  }

  /** So many of the best by the cosines are aligned. */
  private static final int ALIGNED = 15;

  /** So are the first few that retrieval found, since it knows a site's own synonyms. */
  private static final int ALIGNED_AS_RETRIEVED = 3;

  /** And so is any whose two cosines have this mean: a question may have been asked many times. */
  private static final float LIKELY = 0.8f;

  /** A verdict aligns more, since it can flag only what it has aligned. */
  private static final float LIKELY_FOR_VERDICT = 0.7f;

  /** A candidate whose vectors have a lower cosine is no duplicate, and need not be aligned. */
  private static final float UNLIKELY = 0.45f;

  /** No estimate passes the score of this many aligned hits. */
  private static final int FIRST_PAGE = 10;

  /** What is left of an estimate as a verdict. */
  private static final float UNALIGNED_VERDICT = 0.001f;

  /** A document is read again without its boilerplate if that is this share of it. */
  private static final float MUCH_BOILERPLATE = 0.2f;

  private final PostQuery whole;
  private final PostQuery query;
  private final List<PostProfile> profiles;

  private final float[][] cosines;
  private final float[] estimates;
  private final @Nullable AlignedPair[] aligned;
  private final float[] scores;
  private Background background = Background.UNKNOWN;

  /**
   * Scores the candidates.
   *
   * @param profiles those of the candidates, as retrieval ranked them; none is of an empty post
   * @param posts gives a candidate's stored form, which is seldom needed
   * @param checkpoint runs before each alignment, and may throw to give up
   */
  public PostRanking(
      PostQuery whole,
      List<PostProfile> profiles,
      IntFunction<StoredPost> posts,
      Runnable checkpoint) {
    this.whole = whole;
    this.profiles = profiles;

    int count = profiles.size();
    cosines = new float[count][];

    LongSet boilerplate = Boilerplate.of(whole, profiles);
    query = boilerplate.isEmpty() ? whole : whole.without(boilerplate);
    estimates = new float[count];
    aligned = new AlignedPair[count];
    scores = new float[count];
    if (query.profile.unfilled) {
      return;
    }
    int[] order = estimate();
    for (int rank = 0; rank < count; rank++) {
      int i = order[rank];
      if (isWorthAligning(i, rank)) {
        checkpoint.run();
        aligned[i] = align(profiles.get(i), cosines[i], () -> posts.apply(i));
      }
    }
    findBackground(order);
    scoreAligned();
    scoreOthers(order);
  }

  /** Returns the candidates in the order of their estimates. */
  private int[] estimate() {
    long[] order = new long[estimates.length];
    for (int i = 0; i < estimates.length; i++) {
      PostProfile text = profiles.get(i);
      cosines[i] = query.cosines(text);
      estimates[i] =
          query.model.logit(Use.ESTIMATE, Pairing.of(query.profile.shape, text.shape), cosines[i]);
      order[i] = (long) NumericUtils.floatToSortableInt(-estimates[i]) << Integer.SIZE | i;
    }
    Arrays.sort(order);
    int[] places = new int[order.length];
    Arrays.setAll(places, rank -> (int) order[rank]);
    return places;
  }

  private boolean isWorthAligning(int candidate, int rank) {
    // Half a word has no vector to go by, and a translated word only a rough one.
    if (query.isPartial() || query.crossesLanguages() || candidate < ALIGNED_AS_RETRIEVED) {
      return true;
    }
    float[] features = cosines[candidate];
    boolean hopeless = query.use == Use.DUPLICATE && PostFeature.VECTORS.in(features) < UNLIKELY;
    return isCopy(profiles.get(candidate))
        || likeness(features) >= (query.use == Use.DUPLICATE ? LIKELY_FOR_VERDICT : LIKELY)
        || (rank < ALIGNED && !hopeless);
  }

  private static float likeness(float[] features) {
    return (PostFeature.TERMS.in(features) + PostFeature.VECTORS.in(features)) / 2;
  }

  private boolean isCopy(PostProfile text) {
    return text.copyHash == whole.profile.copyHash;
  }

  /** Null for a document that is an unfilled form. */
  private @Nullable AlignedPair align(
      PostProfile profile, float[] known, Supplier<StoredPost> post) {
    Passages passages = profile.passages;
    PostProfile text =
        query != whole
                && passages.weightOf(query.ignored) >= MUCH_BOILERPLATE * passages.totalWeight()
            ? PostProfile.without(query.ignored, post.get(), query.comparison.ofText())
            : profile;
    return text.unfilled
        ? null
        : AlignedPair.of(query, text, text == profile ? known : query.cosines(text), post);
  }

  private void findBackground(int[] order) {
    if (!query.isPartial() && !query.crossesLanguages()) {
      background =
          Background.of(
              Arrays.stream(order)
                  .skip(1)
                  .filter(this::isOtherQuestion)
                  .mapToDouble(i -> likeness(cosines[i])),
              query.terms.trust());
    }
  }

  /** Twenty askings of one question say nothing of how alike different posts are. */
  private boolean isOtherQuestion(int candidate) {
    AlignedPair pair = aligned[candidate];
    return pair == null || !pair.isSameQuestion();
  }

  private void scoreAligned() {
    for (int i = 0; i < aligned.length; i++) {
      if (aligned[i] != null) {
        scores[i] = score(aligned[i]);
      }
    }
  }

  private float score(AlignedPair pair) {
    pair.setBackground(background);
    return isCopy(pair.text()) ? 1 : pair.score();
  }

  /** All estimates are lowered alike, so that their order stays. */
  private void scoreOthers(int[] order) {
    float[] sorted = scores.clone();
    Arrays.sort(sorted);
    float ceiling = sorted.length > FIRST_PAGE ? sorted[sorted.length - FIRST_PAGE] : 0;
    float shift = Float.NaN;
    for (int rank = 0; rank < order.length; rank++) {
      int i = order[rank];
      if (!isWorthAligning(i, rank) && !profiles.get(i).unfilled) {
        if (Float.isNaN(shift)) {
          shift =
              ceiling == 0 || query.use == Use.DUPLICATE
                  ? 0
                  : Math.max(0, estimates[i] - PostEvidence.logit(0.99f * ceiling));
        }
        scores[i] =
            PostEvidence.squash(estimates[i] - shift)
                * (query.use == Use.DUPLICATE ? UNALIGNED_VERDICT : 1);
      }
    }
  }

  @Override
  public float score(int candidate) {
    return scores[candidate];
  }

  @Override
  public @Nullable PostEvidence evidence(int candidate) {
    AlignedPair pair = aligned[candidate];
    return pair == null ? null : pair.deciding().evidence();
  }

  @Override
  public Explanation explain(int candidate, StoredPost post) {
    return explain(post).rescored(scores[candidate], "not among the closest");
  }

  @Override
  public Explanation explain(StoredPost post) {
    AlignedPair pair = align(post);
    if (query.isEmpty()) {
      return Explanation.EMPTY;
    }
    if (pair == null) {
      return PostExplainer.unfilled(query, post);
    }
    float score = score(pair);
    return PostExplainer.explain(pair, post).rescored(score, "identical");
  }

  /** Aligns any post as a candidate of this search; null if it or the query has no content. */
  public @Nullable Finding find(StoredPost post) {
    AlignedPair pair = align(post);
    if (pair == null) {
      return null;
    }
    float score = score(pair);
    AlignedPair deciding = pair.deciding();
    PostQuery asked = deciding.query();
    boolean isRemainder = !deciding.equals(pair);
    return new Finding(
        score,
        deciding.evidence(),
        new Side(asked.profile, isRemainder),
        new Side(deciding.text(), isRemainder),
        () -> asked.aligner(asked.use).explain(asked.leadOf(deciding.text())));
  }

  private @Nullable AlignedPair align(StoredPost post) {
    PostProfile text = PostProfile.of(post, query.comparison.ofText());
    return query.isEmpty() || query.profile.unfilled
        ? null
        : align(text, query.cosines(text), () -> post);
  }
}
