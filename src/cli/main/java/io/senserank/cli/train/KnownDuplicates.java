package io.senserank.cli.train;

import static io.senserank.solr.posting.MarkFields.DUPLICATE_OF;
import static io.senserank.solr.posting.MarkFields.DUPLICATE_SCORE;
import static io.senserank.solr.posting.MarkFields.NOT_DUPLICATE_OF;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.senserank.eval.tune.Site;
import io.senserank.files.Entry;
import io.senserank.files.IdPairFile;
import io.senserank.files.IdPairFile.IdPair;
import io.senserank.files.UserFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gathers what a site's moderators have decided, from its posts' own fields and from a file. */
final class KnownDuplicates {
  /** The fields or columns that must be read with the posts. */
  static final ImmutableList<String> FIELDS =
      ImmutableList.of(DUPLICATE_OF, DUPLICATE_SCORE, NOT_DUPLICATE_OF);

  private final Map<String, Integer> places = new HashMap<>();
  private final Site site;
  private int unknown;

  /** A mark with a score is the posting check's own, and would teach it only what it knows. */
  KnownDuplicates(List<Entry> posts) {
    site = new Site(Lists.transform(posts, Entry::post));
    for (int i = 0; i < posts.size(); i++) {
      places.put(posts.get(i).id(), i);
    }
    for (Entry post : posts) {
      if (post.values(DUPLICATE_SCORE).isEmpty()) {
        post.values(DUPLICATE_OF)
            .forEach(original -> add(post.id(), original, /* accepted= */ true));
      }
      post.values(NOT_DUPLICATE_OF).forEach(other -> add(post.id(), other, /* accepted= */ false));
    }
  }

  void addFrom(UserFile file) throws IOException {
    List<IdPair> pairs = IdPairFile.read(file);
    int before = unknown;
    pairs.forEach(pair -> add(pair.duplicate(), pair.original(), pair.accepted()));
    if (pairs.isEmpty()) {
      throw file.problem("has no pair of ids");
    }
    if (unknown - before == pairs.size()) {
      throw file.problem(
          pairs.get(0).line(), "no pair names two of the posts; it must hold their ids");
    }
  }

  /** Sites delete posts, so a pair with an unknown id is counted and passed over. */
  Site site(PrintWriter err) {
    if (unknown > 0) {
      err.printf("Passed over %,d pairs with an id that no post has.%n", unknown);
    }
    return site;
  }

  private void add(String duplicate, String original, boolean accepted) {
    Integer first = places.get(duplicate);
    Integer second = places.get(original);
    if (first == null || second == null) {
      unknown++;
    } else if (!first.equals(second) && accepted) {
      site.addDuplicate(first, second);
    } else if (!first.equals(second)) {
      site.addRejection(first, second);
    }
  }
}
