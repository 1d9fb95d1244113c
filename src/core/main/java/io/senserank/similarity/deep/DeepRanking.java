package io.senserank.similarity.deep;

import io.senserank.similarity.Explanation;
import io.senserank.similarity.measure.CandidateScores;
import io.senserank.similarity.measure.Comparison;
import io.senserank.similarity.measure.Measures;
import io.senserank.similarity.measure.PairScorer;
import io.senserank.similarity.measure.TermCounts;
import io.senserank.similarity.post.PostEvidence;
import io.senserank.similarity.post.PostModel.Use;
import io.senserank.similarity.post.PostProfile;
import io.senserank.similarity.post.PostQuery;
import io.senserank.similarity.post.PostRanking;
import io.senserank.similarity.post.PostRanking.Finding;
import io.senserank.text.token.StoredPost;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The scores of one search's candidates by a {@link DeepMeasure}. The encoder reads the best few by
 * {@code sense}. The others follow them in their old order, and are never duplicates. Not
 * thread-safe.
 */
public final class DeepRanking implements CandidateScores {
  /** The encoder reads so many of the best by {@code sense}. */
  private static final int READ = 20;

  /** A ranking stops after this many if the rest are {@link #FAR_BEHIND}. */
  private static final int FEWEST_READ = 5;

  /** Log-odds of {@code sense} below the best. In training, reading further gained nothing. */
  private static final float FAR_BEHIND = 1.5f;

  /** A verdict reads up to so many that {@code duplicate} accepts: a question may recur often. */
  private static final int MOST_READ = 100;

  /** What is left of an unread candidate's score as a verdict. */
  private static final float UNREAD_VERDICT = 0.001f;

  private final PostRanking bySense;
  private final @Nullable PostRanking byDuplicate;
  private final DeepMeasure measure;
  private final StoredPost query;
  private final Map<Integer, DeepEvidence> read;
  private final double background;
  private final float[] scores;

  /** Scores the candidates, which it takes as {@link PostRanking} does. */
  public DeepRanking(
      DeepMeasure measure,
      StoredPost query,
      PostQuery prepared,
      List<PostProfile> profiles,
      IntFunction<StoredPost> posts,
      Runnable checkpoint) {
    bySense = new PostRanking(prepared, profiles, posts, checkpoint);
    byDuplicate =
        measure.use() == Use.DUPLICATE
            ? new PostRanking(prepared.withMeasure(Measures.DUPLICATE), profiles, posts, checkpoint)
            : null;
    this.measure = measure;
    this.query = query.copy();
    scores = new float[profiles.size()];
    Map<Integer, StoredPost> chosen = new LinkedHashMap<>();
    choose().forEach(candidate -> chosen.put(candidate, posts.apply(candidate).copy()));
    read = measure(chosen, checkpoint);
    background = byDuplicate == null ? 0 : Margin.background(read.values());
    read.forEach((candidate, evidence) -> scores[candidate] = inSearch(evidence).score());
    scoreUnread();
  }

  /** Scores posts against a query, knowing nothing of any collection. */
  public static PairScorer ofPairs(DeepMeasure measure, Comparison comparison, StoredPost query) {
    PostQuery prepared = new PostQuery(comparison, query, TermCounts.NONE);
    DeepRanking alone =
        new DeepRanking(measure, query, prepared, List.of(), none -> query, () -> {});
    return new PairScorer() {
      @Override
      public float score(StoredPost text, Runnable checkpoint) {
        checkpoint.run();
        return text.isEmpty() ? 0 : alone.score(text);
      }

      @Override
      public Explanation explain(StoredPost text) {
        return text.isEmpty() ? Explanation.EMPTY : alone.explain(text);
      }
    };
  }

  private List<Integer> choose() {
    List<Integer> best =
        IntStream.range(0, scores.length)
            .filter(candidate -> isOpen(bySense.score(candidate)))
            .boxed()
            .sorted(Comparator.comparingDouble(candidate -> -bySense.score(candidate)))
            .toList();
    return IntStream.range(0, Math.min(best.size(), MOST_READ))
        .filter(rank -> isWorthReading(best.get(rank), rank, best.get(0)))
        .mapToObj(best::get)
        .toList();
  }

  /** A copy keeps its score of 1, and an unfilled form its 0. */
  private static boolean isOpen(float score) {
    return score > 0 && score < 1;
  }

  private boolean isWorthReading(int candidate, int rank, int leader) {
    if (byDuplicate != null) {
      return rank < READ || byDuplicate.score(candidate) >= Measures.DUPLICATE_THRESHOLD;
    }
    float behind =
        PostEvidence.logit(bySense.score(leader)) - PostEvidence.logit(bySense.score(candidate));
    return rank < FEWEST_READ || (rank < READ && behind <= FAR_BEHIND);
  }

  /** The evidence for each post that has something to compare, by the post's key. */
  private Map<Integer, DeepEvidence> measure(Map<Integer, StoredPost> posts, Runnable checkpoint) {
    List<Integer> keys = new ArrayList<>();
    List<StoredPost> texts = new ArrayList<>();
    List<Float> senses = new ArrayList<>();
    List<Finding> findings = new ArrayList<>();
    posts.forEach(
        (key, post) -> {
          checkpoint.run();
          Finding sense = bySense.find(post);
          Finding finding = byDuplicate == null ? sense : byDuplicate.find(post);
          if (sense != null && finding != null && isOpen(sense.score())) {
            keys.add(key);
            texts.add(post);
            senses.add(sense.score());
            findings.add(finding);
          }
        });
    List<Cosines> cosines = Cosines.of(query, texts, findings, measure.embeddings());
    checkpoint.run();
    Map<Integer, DeepEvidence> found = new LinkedHashMap<>();
    for (int i = 0; i < keys.size(); i++) {
      found.put(
          keys.get(i),
          new DeepEvidence(measure.use(), senses.get(i), findings.get(i), cosines.get(i)));
    }
    return found;
  }

  private DeepEvidence inSearch(DeepEvidence evidence) {
    if (background != 0) {
      evidence.set(DeepFeature.BACKGROUND, background);
    }
    return evidence;
  }

  /** All are lowered alike, so that their order stays. */
  private void scoreUnread() {
    float lowestRead = 1;
    float bestUnread = 0;
    for (int i = 0; i < scores.length; i++) {
      if (read.containsKey(i)) {
        lowestRead = Math.min(lowestRead, scores[i]);
      } else if (isOpen(bySense.score(i))) {
        bestUnread = Math.max(bestUnread, bySense.score(i));
      }
    }
    float factor =
        Math.min(byDuplicate == null ? 1 : UNREAD_VERDICT, 0.99f * lowestRead / bestUnread);
    for (int i = 0; i < scores.length; i++) {
      if (!read.containsKey(i)) {
        scores[i] = bySense.score(i) * (isOpen(bySense.score(i)) ? factor : 1);
      }
    }
  }

  @Override
  public float score(int candidate) {
    return scores[candidate];
  }

  private float score(StoredPost post) {
    DeepEvidence evidence = readNow(post);
    return evidence == null ? bySense.explain(post).score() : evidence.score();
  }

  private @Nullable DeepEvidence readNow(StoredPost post) {
    DeepEvidence evidence = measure(Map.of(0, post), () -> {}).get(0);
    return evidence == null ? null : inSearch(evidence);
  }

  @Override
  public @Nullable PostEvidence evidence(int candidate) {
    DeepEvidence evidence = read.get(candidate);
    return evidence == null ? null : evidence.aligned();
  }

  @Override
  public Explanation explain(int candidate, StoredPost post) {
    Explanation why = bySense.explain(post);
    DeepEvidence evidence = read.get(candidate);
    return evidence == null
        ? why.rescored(scores[candidate], "not read by the encoder")
        : evidence.explain(why);
  }

  @Override
  public Explanation explain(StoredPost post) {
    Explanation why = bySense.explain(post);
    DeepEvidence evidence = readNow(post);
    return evidence == null ? why : evidence.explain(why);
  }
}
