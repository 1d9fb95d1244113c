package io.senserank.dedupe;

import io.senserank.search.Duplicates;
import io.senserank.search.Duplicates.Match;
import io.senserank.search.index.FieldQuery;
import io.senserank.search.index.Limits;
import io.senserank.search.index.PostReader;
import io.senserank.search.index.TextSource;
import io.senserank.search.rank.PreparedSearch;
import io.senserank.search.rank.SenseSearch;
import io.senserank.similarity.measure.Comparison;
import io.senserank.text.language.Spelling;
import io.senserank.text.token.StoredPost;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.jspecify.annotations.Nullable;

/**
 * Finds the duplicates among many posts, on all cores. Each is searched for among all the others as
 * Solr would search for it, and a pair takes the better of its two scores. Copies of a post are
 * searched for once. Immutable.
 */
public final class DuplicateFinder {
  /** Says something of two posts, by their places in the list. */
  public interface PairTest {
    /** The order of the two does not matter. */
    boolean test(int first, int second);
  }

  /** How many steps of progress each post makes: one for its indexing, the rest for its search. */
  public static final int STEPS_PER_TEXT = 8;

  private static final int BATCH = 32;

  private final Comparison comparison;
  private final float threshold;
  private final int depth;
  private final boolean context;
  private final IntPredicate isNew;
  private final @Nullable IntFunction<String> scope;
  private final @Nullable PairTest rejected;

  /** Finds the pairs that score {@code threshold} or more by the comparison. */
  public DuplicateFinder(Comparison comparison, float threshold) {
    this(
        comparison,
        threshold,
        SenseSearch.defaultDepth(comparison),
        true,
        post -> true,
        null,
        null);
  }

  private DuplicateFinder(
      Comparison comparison,
      float threshold,
      int depth,
      boolean context,
      IntPredicate isNew,
      @Nullable IntFunction<String> scope,
      @Nullable PairTest rejected) {
    this.comparison = comparison;
    this.threshold = threshold;
    this.depth = depth;
    this.context = context;
    this.isNew = isNew;
    this.scope = scope;
    this.rejected = rejected;
  }

  /** The same with this many candidates for each post. */
  public DuplicateFinder withDepth(int candidates) {
    return new DuplicateFinder(
        comparison, threshold, Limits.checkDepth(candidates), context, isNew, scope, rejected);
  }

  /** The same with scores that do, or do not, learn from all the posts. */
  public DuplicateFinder withContext(boolean learning) {
    return new DuplicateFinder(comparison, threshold, depth, learning, isNew, scope, rejected);
  }

  /** The same for only the pairs with one of these posts. */
  public DuplicateFinder onlyFor(IntPredicate posts) {
    return new DuplicateFinder(comparison, threshold, depth, context, posts, scope, rejected);
  }

  /** The same for only the pairs whose two posts have the same scope. */
  public DuplicateFinder within(IntFunction<String> scopeOfPost) {
    return new DuplicateFinder(comparison, threshold, depth, context, isNew, scopeOfPost, rejected);
  }

  /** The same without these pairs. */
  public DuplicateFinder except(PairTest pairs) {
    return new DuplicateFinder(comparison, threshold, depth, context, isNew, scope, pairs);
  }

  /**
   * The duplicates among the posts. Blank posts and unfilled forms match nothing.
   *
   * @param bodies one for each title, empty where there is none
   * @param progress is told, on any thread, of the steps done since it was last told
   */
  public Duplicates find(List<String> titles, List<String> bodies, IntConsumer progress) {
    IndexSearcher searcher =
        PostIndex.of(
            titles.size(),
            post -> {
              progress.accept(1);
              return PostIndex.document(titles.get(post), bodies.get(post), scopeOf(post));
            },
            comparison.ofText());
    long[] keys = new long[titles.size()];
    Arrays.parallelSetAll(keys, post -> isNew.test(post) ? copyKey(post, titles, bodies) : 0);
    List<IntList> groups = Copies.group(keys, rejected);
    FieldQuery field =
        FieldQuery.of(PostIndex.TITLE, comparison, "")
            .withBody(
                bodies.stream().allMatch(String::isEmpty)
                    ? null
                    : new FieldQuery.Body(PostIndex.BODY, TextSource.DOC_VALUES));
    ScoreDoc[][] hits = new ScoreDoc[groups.size()][];
    onAllCores(
        groups.size(),
        group -> {
          int post = groups.get(group).getInt(0);
          hits[group] = keys[post] == 0 ? null : search(post, searcher, field);
          progress.accept((STEPS_PER_TEXT - 1) * groups.get(group).size());
        });
    return collect(groups, hits, titles.size());
  }

  private @Nullable String scopeOf(int post) {
    return scope == null ? null : scope.apply(post);
  }

  private long copyKey(int post, List<String> titles, List<String> bodies) {
    long key = Copies.key(titles.get(post), bodies.get(post), comparison.ofText());
    return key == 0 ? 0 : key ^ Spelling.hash(Objects.toString(scopeOf(post), ""));
  }

  /** In small batches: a parallel stream's few large parts would leave cores idle at the end. */
  private static void onAllCores(int count, IntConsumer job) {
    AtomicInteger next = new AtomicInteger();
    IntStream.range(0, Runtime.getRuntime().availableProcessors())
        .parallel()
        .forEach(
            core -> {
              for (int from = next.getAndAdd(BATCH); from < count; from = next.getAndAdd(BATCH)) {
                IntStream.range(from, Math.min(from + BATCH, count)).forEach(job);
              }
            });
  }

  /** The post's duplicates; null for a post without a word, such as "???". */
  private ScoreDoc @Nullable [] search(int post, IndexSearcher searcher, FieldQuery field) {
    try {
      List<StoredPost> stored = new PostReader(searcher.getIndexReader(), field).read(post);
      if (stored.isEmpty()) {
        return null;
      }
      PreparedSearch search =
          new SenseSearch(List.of(field.withQuery(stored.get(0))), depth, threshold, context)
              .prepare(searcher, post);
      String own = scopeOf(post);
      Query filter = own == null ? null : new TermQuery(new Term(PostIndex.SCOPE, own));
      int[] others =
          Arrays.stream(search.candidates(filter, depth + 1))
              .filter(other -> other != post && (rejected == null || !rejected.test(post, other)))
              .limit(depth)
              .toArray();
      return search.rank(others, () -> {}).hits();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Duplicates collect(List<IntList> groups, ScoreDoc[][] hits, int posts) {
    List<IntList> copies = new ArrayList<>();
    int[] groupOf = new int[posts];
    for (int i = 0; i < groups.size(); i++) {
      IntList group = groups.get(i);
      // An unfilled form does not find its copies.
      boolean together = hits[i] == null || Arrays.stream(hits[i]).anyMatch(hit -> hit.score == 1);
      for (IntList part :
          together ? List.of(group) : group.intStream().mapToObj(IntList::of).toList()) {
        part.forEach(post -> groupOf[post] = copies.size());
        copies.add(part);
      }
    }
    Long2DoubleOpenHashMap best = new Long2DoubleOpenHashMap();
    for (int i = 0; i < groups.size(); i++) {
      int own = groupOf[groups.get(i).getInt(0)];
      for (ScoreDoc hit : Objects.requireNonNullElse(hits[i], new ScoreDoc[0])) {
        int other = groupOf[hit.doc];
        if (other != own) {
          best.mergeDouble(
              (long) Math.min(own, other) << Integer.SIZE | Math.max(own, other),
              hit.score,
              Math::max);
        }
      }
    }
    List<Match> matches =
        best.keySet()
            .longStream()
            .sorted()
            .mapToObj(
                pair -> new Match((int) (pair >> Integer.SIZE), (int) pair, (float) best.get(pair)))
            .filter(match -> !isRejected(copies.get(match.first()), copies.get(match.second())))
            .toList();
    return new Duplicates(copies, matches, isNew.negate());
  }

  /** What was said of one copy holds for all. */
  private boolean isRejected(IntList first, IntList second) {
    PairTest test = rejected;
    return test != null
        && first.intStream().anyMatch(a -> second.intStream().anyMatch(b -> test.test(a, b)));
  }
}
