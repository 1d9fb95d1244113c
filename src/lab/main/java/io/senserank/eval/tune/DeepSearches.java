package io.senserank.eval.tune;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.io.Resources;
import io.senserank.Post;
import io.senserank.eval.RetrievalSet;
import io.senserank.files.UserFile;
import io.senserank.search.rank.RankedHits;
import io.senserank.similarity.deep.DeepModel;
import io.senserank.similarity.measure.Comparison;
import io.senserank.similarity.post.Pairing;
import io.senserank.similarity.post.PostEvidence;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.search.ScoreDoc;

/**
 * The searches of one training set by {@code deep_duplicate}, with what it measured of each hit.
 */
final class DeepSearches {
  /** A hit that the encoder read, and whether it is a known duplicate. */
  record Hit(Pairing pairing, Map<String, Double> features, boolean right) {}

  private record Asked(Post post, Set<Integer> right) {}

  /** Only the first hits of a search ever decide a verdict. */
  private static final int DECIDING_HITS = 2;

  private static final int MOST_QUERIES = 300;
  private static final int MOST_GROUPS = 3000;

  /** The hits of each search. */
  final List<List<Hit>> rankings = new ArrayList<>();

  /** The deciding hits of each query, which is also asked with its duplicates hidden. */
  final List<List<Hit>> verdicts = new ArrayList<>();

  private DeepSearches(List<Post> posts, List<Asked> asked, Comparison by) throws IOException {
    SiteIndex index = new SiteIndex(posts, by.ofText());
    for (Asked query : asked.subList(0, Math.min(asked.size(), MOST_QUERIES))) {
      List<Hit> hits = hits(index.rank(query.post, -1, by, Set.of()), query, Integer.MAX_VALUE);
      List<Hit> asNew = hits(index.rank(query.post, -1, by, query.right), query, DECIDING_HITS);
      rankings.add(hits);
      verdicts.add(Stream.concat(hits.stream().limit(DECIDING_HITS), asNew.stream()).toList());
    }
  }

  private static List<Hit> hits(RankedHits ranked, Asked query, int most) throws IOException {
    List<Hit> hits = new ArrayList<>();
    for (ScoreDoc hit : ranked.hits()) {
      PostEvidence evidence = ranked.evidence(hit.doc);
      if (evidence != null && hits.size() < most) {
        hits.add(
            new Hit(
                DeepModel.rowOf(evidence.pairing()),
                ranked.explain(hit.doc).get(0).explanation().features(),
                query.right.contains(hit.doc)));
      }
    }
    return hits;
  }

  /** A site's marked duplicates, with its posts held in one form and asked in another. */
  static DeepSearches ofSite(
      Path folder, UnaryOperator<Post> held, UnaryOperator<Post> asked, Comparison by)
      throws IOException {
    RetrievalSet set = RetrievalSet.read(folder, MOST_QUERIES);
    Map<String, Integer> places = new HashMap<>();
    set.corpus().forEach(entry -> places.put(entry.id(), places.size()));
    return new DeepSearches(
        set.documents().stream().map(held).toList(),
        set.queries().stream()
            .map(
                query ->
                    new Asked(
                        asked.apply(query.post()),
                        query.relevant().stream().map(places::get).collect(Collectors.toSet())))
            .toList(),
        by);
  }

  /** A file of texts that mean the same: rows of a group and a text, or of 1 and two texts. */
  static DeepSearches ofRewordings(Path file, Comparison by) throws IOException {
    SetMultimap<String, String> groups = LinkedHashMultimap.create();
    for (String line : new UserFile(file).text().lines().toList()) {
      List<String> cells = List.of(line.split("\t", -1));
      groups.putAll(cells.get(cells.size() - 2), cells.subList(1, cells.size()));
    }
    return ofGroups(groups.asMap().values(), List.of(), by);
  }

  /**
   * A resource with rows of a question, its rewording, and a look-alike that asks another thing.
   */
  static DeepSearches ofContrasts(String resource, Comparison by) throws IOException {
    List<List<String>> rows =
        Resources.readLines(Resources.getResource(DeepSearches.class, resource), UTF_8).stream()
            .map(line -> List.of(line.split("\t", -1)))
            .toList();
    return ofGroups(
        rows.stream().map(row -> row.subList(0, 2)).toList(),
        rows.stream().map(row -> row.get(2)).toList(),
        by);
  }

  /** The first text of each group is asked, among the rest of all groups and the other texts. */
  private static DeepSearches ofGroups(
      Collection<? extends Collection<String>> groups, List<String> others, Comparison by)
      throws IOException {
    List<Post> posts = new ArrayList<>();
    List<Asked> asked = new ArrayList<>();
    for (Collection<String> group : groups.stream().limit(MOST_GROUPS).toList()) {
      Set<Integer> right = new HashSet<>();
      for (String text : group.stream().skip(1).toList()) {
        right.add(posts.size());
        posts.add(Post.of(text));
      }
      asked.add(new Asked(Post.of(group.iterator().next()), right));
    }
    others.forEach(text -> posts.add(Post.of(text)));
    Collections.shuffle(asked, new Random(1));
    return new DeepSearches(posts, asked, by);
  }
}
