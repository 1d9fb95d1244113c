package io.senserank.eval.tune;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import io.senserank.Post;
import io.senserank.files.Pair;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** A site's posts, and what is known of their duplicates. A post goes by its place in the list. */
public final class Site {
  /** A pair with this grade, of 1, counts as duplicates. */
  private static final double LEAST_DUPLICATE = 0.8;

  private final List<Post> posts = new ArrayList<>();
  private final Map<Post, Integer> places = new ConcurrentHashMap<>();
  private final SetMultimap<Integer, Integer> links = HashMultimap.create();
  private final SetMultimap<Integer, Integer> rejections = HashMultimap.create();
  private final Set<Integer> duplicates = new LinkedHashSet<>();
  private final Set<Integer> doubted = new LinkedHashSet<>();

  /** A site with these posts, of which nothing is known yet. */
  public Site(List<Post> posts) {
    this.posts.addAll(posts);
  }

  /**
   * A site whose posts are those of the pairs, and the others.
   *
   * @param pairs with labels from 0 to 1, or with none if all are duplicates
   */
  public static Site ofPairs(List<Pair> pairs, List<Post> others) {
    Site site = new Site(List.of());
    for (Pair pair : pairs) {
      int first = site.placeOf(pair.firstPost());
      int second = site.placeOf(pair.secondPost());
      if (second == first) {
        second = site.posts.size();
        site.posts.add(pair.secondPost());
      }
      if (isDuplicate(pair)) {
        site.addDuplicate(first, second);
      } else if (pair.label().orElseThrow() == 0) {
        site.addRejection(first, second);
      }
    }
    others.forEach(site::placeOf);
    return site;
  }

  /** Records that the first post repeats the second. */
  public void addDuplicate(int duplicate, int original) {
    links.put(duplicate, original);
    links.put(original, duplicate);
    duplicates.add(duplicate);
  }

  /** Records that the first post was wrongly taken for a duplicate of the second. */
  public void addRejection(int post, int other) {
    rejections.put(post, other);
    rejections.put(other, post);
    doubted.add(post);
  }

  static boolean isDuplicate(Pair pair) {
    return pair.label().orElse(1) >= LEAST_DUPLICATE;
  }

  /** Leaves only these posts of {@link #ofPairs} to be asked. What is known of the rest holds. */
  void askOnly(Set<Post> asked) {
    duplicates.retainAll(asked.stream().map(this::placeOf).collect(Collectors.toSet()));
    doubted.clear();
  }

  List<Post> posts() {
    return Collections.unmodifiableList(posts);
  }

  /** A post of {@link #ofPairs}. Exported with other spaces, it is still the same post. */
  int placeOf(Post post) {
    return places.computeIfAbsent(
        new Post(asItReads(post.title()), asItReads(post.body())),
        unused -> {
          posts.add(post);
          return posts.size() - 1;
        });
  }

  /** A random sample of at most so many duplicates, and as many posts with only a rejection. */
  List<Question> questions(int most) {
    Map<Integer, Set<Integer>> clusters = new HashMap<>();
    List<Integer> asked = sample(duplicates, most);
    asked.addAll(sample(Sets.difference(doubted, duplicates), most));
    return asked.stream()
        .map(
            post ->
                new Question(
                    posts.get(post), post, clusterOf(post, clusters), rejections.get(post)))
        .toList();
  }

  /** The posts but for these questions, which then stand for posts that are yet to come. */
  List<Post> postsWithout(List<Question> questions) {
    Set<Integer> asked = new HashSet<>();
    questions.stream().filter(q -> q.duplicates() > 0).forEach(q -> asked.add(q.place()));
    return IntStream.range(0, posts.size())
        .filter(post -> !asked.contains(post))
        .mapToObj(posts::get)
        .toList();
  }

  private Set<Integer> clusterOf(int post, Map<Integer, Set<Integer>> known) {
    Set<Integer> cluster = known.getOrDefault(post, new HashSet<>());
    for (Deque<Integer> open = new ArrayDeque<>(List.of(post)); !open.isEmpty(); ) {
      int next = open.pop();
      if (cluster.add(next)) {
        known.put(next, cluster);
        open.addAll(links.get(next));
      }
    }
    return cluster;
  }

  private static List<Integer> sample(Set<Integer> posts, int most) {
    List<Integer> shuffled = new ArrayList<>(posts);
    Collections.shuffle(shuffled, new Random(1));
    return new ArrayList<>(shuffled.subList(0, Math.min(most, shuffled.size())));
  }

  private static String asItReads(String text) {
    return StringUtils.normalizeSpace(Normalizer.normalize(text, Normalizer.Form.NFKC));
  }
}
