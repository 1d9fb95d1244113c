package io.senserank.cli.dedupe;

import static io.senserank.solr.posting.MarkFields.DUPLICATE_OF;
import static io.senserank.solr.posting.MarkFields.DUPLICATE_SCORE;
import static io.senserank.solr.posting.MarkFields.NOT_DUPLICATE_OF;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a document's fields say of its duplicates.
 *
 * @param original the id in {@code duplicate_of}, if any
 * @param automatic whether the posting check set that, and not a moderator; only it adds a score
 * @param rejected the ids in {@code not_duplicate_of}
 */
record Marks(@Nullable String original, boolean automatic, Set<String> rejected) {
  static final ImmutableList<String> FIELDS =
      ImmutableList.of(DUPLICATE_OF, DUPLICATE_SCORE, NOT_DUPLICATE_OF);

  static Marks of(Function<String, List<String>> valuesOfField) {
    return new Marks(
        valuesOfField.apply(DUPLICATE_OF).stream().findFirst().orElse(null),
        !valuesOfField.apply(DUPLICATE_SCORE).isEmpty(),
        Set.copyOf(valuesOfField.apply(NOT_DUPLICATE_OF)));
  }

  /** The same with a moderator's mark, or with none. */
  Marks withOriginal(@Nullable String id) {
    return new Marks(id, false, rejected);
  }

  Marks withRejected(Set<String> ids) {
    return new Marks(original, automatic, Set.copyOf(ids));
  }
}
