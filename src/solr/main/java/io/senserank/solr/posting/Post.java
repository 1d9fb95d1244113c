package io.senserank.solr.posting;

import io.senserank.search.index.Limits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.SolrParams;
import org.jspecify.annotations.Nullable;

/**
 * What the posting check needs to know of a document.
 *
 * @param sources the field that each text came in; none where the texts are not the whole
 * @param scope the value of the field that limits the check, if there is one
 * @param firstPosted when it was first stored, on the scale of {@code _version_}
 * @param isDatedByVersion whether that is only its version, because it has never been checked
 */
record Post(
    String id,
    List<String> texts,
    List<String> sources,
    @Nullable String scope,
    long firstPosted,
    boolean isDatedByVersion,
    @Nullable String duplicateOf) {

  /** The age of a document that is not stored yet, than which every other is older. */
  static final long NEW = Long.MAX_VALUE;

  static final Comparator<Post> OLDEST_FIRST =
      Comparator.comparingLong(Post::firstPosted).thenComparing(Post::id);

  /** An older post, and its score against the one being checked. */
  record Hit(Post post, float score) {
    static final Comparator<Hit> BEST_FIRST =
        Comparator.comparing(Hit::score).reversed().thenComparing(Hit::post, OLDEST_FIRST);
  }

  /** Whether this post may be marked as a duplicate of the other. */
  boolean mayPointTo(Post other) {
    return !id.equals(other.id)
        && Objects.equals(scope, other.scope)
        && OLDEST_FIRST.compare(other, this) < 0;
  }

  long characters() {
    return texts.stream().mapToLong(String::length).sum();
  }

  boolean isTooLong() {
    return characters() > Limits.QUERY_CHARACTERS;
  }

  /** With the texts, or their openings, as far as they fit into one query together. */
  Post opening() {
    List<String> queries = new ArrayList<>();
    int length = 0;
    for (String text : texts) {
      String opening = Limits.opening(text);
      length += opening.length();
      if (length <= Limits.QUERY_CHARACTERS) {
        queries.add(opening);
      }
    }
    return withTexts(queries);
  }

  Post withTexts(List<String> others) {
    return new Post(id, others, List.of(), scope, firstPosted, isDatedByVersion, duplicateOf);
  }

  Post marked(long time, @Nullable String original) {
    return new Post(id, texts, sources, scope, time, false, original);
  }

  /** Whether the other has the same texts, in the same scope. */
  boolean says(Post other) {
    return Set.copyOf(texts).equals(Set.copyOf(other.texts)) && Objects.equals(scope, other.scope);
  }

  /** The form in which it travels between nodes. */
  ModifiableSolrParams toParams() {
    return new ModifiableSolrParams()
        .set("id", id)
        .set("text", texts.toArray(String[]::new))
        .set("source", sources.toArray(String[]::new))
        .setNonNull("scope", scope)
        .set("firstPosted", Long.toString(firstPosted))
        .set("isDatedByVersion", isDatedByVersion)
        .setNonNull("duplicateOf", duplicateOf);
  }

  static Post of(SolrParams params) {
    return new Post(
        params.required().get("id"),
        List.of(ArrayUtils.nullToEmpty(params.getParams("text"))),
        List.of(ArrayUtils.nullToEmpty(params.getParams("source"))),
        params.get("scope"),
        params.required().getLong("firstPosted"),
        params.required().getBool("isDatedByVersion"),
        params.get("duplicateOf"));
  }
}
