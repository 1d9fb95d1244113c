package io.senserank.solr.posting;

import static io.senserank.solr.posting.MarkFields.DUPLICATE_OF;
import static io.senserank.solr.posting.MarkFields.DUPLICATE_SCORE;
import static io.senserank.solr.posting.MarkFields.FIRST_POSTED;
import static io.senserank.solr.posting.MarkFields.NOT_DUPLICATE_OF;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.solr.update.AddUpdateCommand;
import org.apache.solr.update.processor.AtomicUpdateDocumentMerger;

/** The rules by which a post's age and a moderator's decisions outlast an update. */
final class Decisions {
  /** The fields that a moderator may change. */
  static final List<String> FIELDS = List.of(DUPLICATE_OF, DUPLICATE_SCORE, NOT_DUPLICATE_OF);

  /** The check writes all of these at once, which tells its atomic updates from a moderator's. */
  static final List<String> WRITTEN_BY_CHECK = List.of(FIRST_POSTED, DUPLICATE_OF, DUPLICATE_SCORE);

  private Decisions() {}

  static boolean areNamedIn(AddUpdateCommand update) {
    return FIELDS.stream().anyMatch(update.getSolrInputDocument()::containsKey);
  }

  /** Whether this is a moderator's atomic update that sets or clears the mark. */
  static boolean isMarkChangedBy(AddUpdateCommand update) {
    Set<String> named = update.getSolrInputDocument().keySet();
    return AtomicUpdateDocumentMerger.isAtomicUpdate(update)
        && named.contains(DUPLICATE_OF)
        && !named.containsAll(WRITTEN_BY_CHECK);
  }

  /**
   * The post as it must be stored.
   *
   * @param sent the post as the update alone would leave it
   */
  static PostDocument keep(PostDocument stored, PostDocument sent, AddUpdateCommand update) {
    boolean atomic = AtomicUpdateDocumentMerger.isAtomicUpdate(update);
    Set<String> named = update.getSolrInputDocument().keySet();
    boolean moderatorMarks = atomic ? isMarkChangedBy(update) : sent.hasModeratorsMark();
    Set<String> rejected = new LinkedHashSet<>(atomic ? List.of() : stored.notDuplicateOf());
    rejected.addAll(sent.notDuplicateOf());
    PostDocument kept = sent;
    if (!moderatorMarks) {
      if (stored.hasModeratorsMark()) {
        kept = kept.with(DUPLICATE_OF, stored.duplicateOf()).with(DUPLICATE_SCORE, null);
      }
    } else if (sent.duplicateOf() != null) {
      rejected.remove(sent.duplicateOf());
      kept = named.contains(DUPLICATE_SCORE) ? kept : kept.with(DUPLICATE_SCORE, null);
    } else if (!named.contains(NOT_DUPLICATE_OF)) {
      // Clearing a mark rejects the pair.
      rejected.addAll(stored.values(DUPLICATE_OF));
    }
    if (kept.duplicateOf() == null || rejected.contains(kept.duplicateOf())) {
      kept = kept.with(DUPLICATE_OF, null).with(DUPLICATE_SCORE, null);
    }
    if (!atomic || sent.value(FIRST_POSTED) == null) {
      kept = kept.with(FIRST_POSTED, stored.firstPosted());
    }
    return kept.withAll(NOT_DUPLICATE_OF, rejected);
  }
}
