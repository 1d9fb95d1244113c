package io.senserank.eval.tune;

import com.google.common.collect.Lists;
import io.senserank.Post;
import io.senserank.eval.RetrievalSet;
import io.senserank.search.rank.RankedHits;
import io.senserank.similarity.measure.Comparison;
import io.senserank.similarity.measure.Measures;
import io.senserank.similarity.post.PostEvidence;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;
import org.apache.lucene.search.ScoreDoc;

/** The searches of one training site, with its posts in each of the forms that users have. */
final class PostSearches {
  /** The forms in which a site may hold its posts, or ask. */
  enum Form implements UnaryOperator<Post> {
    WHOLE,
    TITLE,
    /** Title and body run together in one field. */
    JOINED,
    BODY;

    @Override
    public Post apply(Post post) {
      return switch (this) {
        case WHOLE -> post;
        case TITLE -> Post.of(post.title());
        case JOINED -> Post.of(post.title() + ". " + post.body().strip().replaceFirst("^<p>", ""));
        case BODY -> Post.of(post.body().isBlank() ? post.title() : post.body());
      };
    }
  }

  /** An aligned hit, and whether it is a known duplicate. */
  record Hit(PostEvidence evidence, boolean right) {}

  private record Asked(Post post, Set<Integer> right) {}

  /** So that no site outweighs the others. */
  private static final int MOST_QUERIES = 400;

  private static final int SMALL_SITE = 200;
  private static final int QUERIES_OF_SMALL_SITE = 40;

  /** The hits of each search by {@code sense}, best first. */
  final List<List<Hit>> rankings = new ArrayList<>();

  /** The same by {@code duplicate}. Each query is also asked with its duplicates hidden. */
  final List<List<Hit>> verdicts = new ArrayList<>();

  private final Comparison sense;
  private final Random random = new Random(1);

  PostSearches(Path folder, Comparison sense) throws IOException {
    this.sense = sense;
    RetrievalSet set = RetrievalSet.read(folder, MOST_QUERIES);
    Map<String, Integer> places = new HashMap<>();
    set.corpus().forEach(entry -> places.put(entry.id(), places.size()));
    List<Asked> asked =
        set.queries().stream()
            .map(
                q ->
                    new Asked(
                        q.post(),
                        q.relevant().stream().map(places::get).collect(Collectors.toSet())))
            .toList();
    UnaryOperator<Post> anyForm =
        post -> Form.values()[random.nextInt(Form.values().length)].apply(post);
    search(set.documents(), Form.WHOLE, asked, List.of(Form.WHOLE, Form.TITLE));
    search(set.documents(), Form.TITLE, asked, List.of(Form.TITLE));
    search(set.documents(), anyForm, asked, List.of(Form.values()));
    for (List<Asked> some : Lists.partition(asked, QUERIES_OF_SMALL_SITE)) {
      searchSmallSite(set.documents(), some);
    }
  }

  /** Among few posts, a hit stands out more. */
  private void searchSmallSite(List<Post> all, List<Asked> asked) {
    Set<Integer> chosen = new TreeSet<>();
    asked.forEach(each -> chosen.addAll(each.right));
    while (chosen.size() < Math.min(SMALL_SITE, all.size())) {
      chosen.add(random.nextInt(all.size()));
    }
    List<Integer> places = List.copyOf(chosen);
    search(
        places.stream().map(all::get).toList(),
        Form.WHOLE,
        asked.stream()
            .map(
                each ->
                    new Asked(
                        each.post,
                        each.right.stream().map(places::indexOf).collect(Collectors.toSet())))
            .toList(),
        List.of(Form.WHOLE, Form.TITLE));
  }

  private void search(
      List<Post> posts, UnaryOperator<Post> held, List<Asked> asked, List<Form> forms) {
    SiteIndex index = new SiteIndex(posts.stream().map(held).toList(), sense.ofText());
    Comparison duplicate = sense.withMeasure(Measures.DUPLICATE);
    for (Form form : forms) {
      rankings.addAll(
          asked.parallelStream().map(q -> hits(index, q, form, sense, Set.of())).toList());
      verdicts.addAll(
          asked.parallelStream().map(q -> hits(index, q, form, duplicate, Set.of())).toList());
      verdicts.addAll(
          asked.parallelStream().map(q -> hits(index, q, form, duplicate, q.right)).toList());
    }
  }

  private static List<Hit> hits(
      SiteIndex index, Asked asked, Form form, Comparison by, Set<Integer> hidden) {
    RankedHits ranked = Uncheck.get(() -> index.rank(form.apply(asked.post), -1, by, hidden));
    List<Hit> hits = new ArrayList<>();
    for (ScoreDoc hit : ranked.hits()) {
      PostEvidence evidence = ranked.evidence(hit.doc);
      // No weight has a say in a copy's score.
      if (evidence != null && hit.score < 1) {
        hits.add(new Hit(evidence, asked.right.contains(hit.doc)));
      }
    }
    return hits;
  }
}
