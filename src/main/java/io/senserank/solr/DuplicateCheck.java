package io.senserank.solr;

import static io.senserank.solr.PostFields.DUPLICATE_OF;
import static io.senserank.solr.PostFields.DUPLICATE_SCORE;
import static io.senserank.solr.PostFields.FIRST_POSTED;

import io.senserank.solr.DuplicateCheckProcessorFactory.Settings;
import io.senserank.solr.Post.Hit;
import java.io.IOException;
import java.time.Instant;
import java.util.Collections;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.update.AddUpdateCommand;
import org.apache.solr.update.DeleteUpdateCommand;
import org.apache.solr.update.RollbackUpdateCommand;
import org.apache.solr.update.processor.AtomicUpdateDocumentMerger;
import org.apache.solr.update.processor.UpdateRequestProcessor;
import org.jspecify.annotations.Nullable;

/** Checks the documents of one update request, on the node that receives it. */
final class DuplicateCheck extends UpdateRequestProcessor {
  /** Solr's versions are the time in milliseconds, followed by this many bits of a counter. */
  private static final int VERSION_COUNTER_BITS = 20;

  private static final AtomicLong LATEST_POSTING = new AtomicLong();

  /** A post as it will be stored, its original if any, and whether that may refuse it. */
  private record Verdict(Post post, Optional<Hit> original, boolean isNewText) {}

  private final Settings settings;
  private final CorePosts core;
  private final BatchPosts posts;
  private final CheckReport report;
  private @Nullable IOException outage;

  DuplicateCheck(
      Settings settings,
      CorePosts core,
      Posts collection,
      CheckReport report,
      UpdateRequestProcessor next) {
    super(next);
    this.settings = settings;
    this.core = core;
    this.report = report;
    posts = new BatchPosts(collection);
  }

  @Override
  public void processAdd(AddUpdateCommand command) throws IOException {
    String id = command.getSelfOrNestedDocIdStr();
    Optional<Verdict> verdict = checkSafely(command, id);
    Optional<Hit> original = verdict.flatMap(Verdict::original);
    if (settings.refuses() && original.isPresent() && verdict.orElseThrow().isNewText) {
      throw report.refusal(id, original.get());
    }
    super.processAdd(command);
    report.stored(id, original);
    if (PostRecorder.wasWrittenHere(command)) {
      posts.addedHere(id);
    } else if (verdict.isPresent()) {
      posts.forwarded(verdict.get().post, core.fields().comparison());
    }
  }

  @Override
  public void processDelete(DeleteUpdateCommand command) throws IOException {
    super.processDelete(command);
    if (command.isDeleteById()) {
      posts.deleted(command.getId());
    } else {
      posts.forgetAll();
    }
  }

  @Override
  public void processRollback(RollbackUpdateCommand command) throws IOException {
    super.processRollback(command);
    posts.forgetAll();
  }

  private Optional<Verdict> checkSafely(AddUpdateCommand command, String id) {
    Exception failure = outage;
    if (failure == null) {
      try {
        return check(command, id);
      } catch (IOException e) {
        // Waiting for a lost shard again for each document would stall the batch.
        outage = e;
        failure = e;
      } catch (RuntimeException e) {
        failure = e;
      }
    }
    report.unchecked(id, failure);
    return Optional.empty();
  }

  private Optional<Verdict> check(AddUpdateCommand command, String id) throws IOException {
    PostFields fields = core.fields();
    SolrInputDocument document = command.getSolrInputDocument();
    boolean atomic = AtomicUpdateDocumentMerger.isAtomicUpdate(command);
    Optional<Post> stored = posts.find(id);
    if (atomic && !fields.isAffectedBy(document)) {
      // Its version is about to change, and till now that may have been all that told its age.
      stored
          .filter(Post::isDatedByVersion)
          .ifPresent(post -> set(document, FIRST_POSTED, post.firstPosted(), true));
      return Optional.empty();
    }
    Post post =
        atomic ? fields.merge(document, id, stored, command.getReq()) : fields.read(document);
    // A version in a request is a condition, and says nothing of age.
    long given = post.isDatedByVersion() ? Post.NEW : post.firstPosted();
    post = post.marked(stored.map(Post::firstPosted).orElse(given), null);
    Optional<Hit> original = posts.originalOf(post, settings.criteria(), fields.comparison());

    if (!post.queries().equals(post.texts())) {
      report.shortened(id);
    }
    long firstPosted = post.firstPosted() == Post.NEW ? now(original) : post.firstPosted();
    String target = original.map(hit -> hit.post().id()).orElse(null);
    set(document, FIRST_POSTED, firstPosted, atomic);
    set(document, DUPLICATE_OF, target, atomic);
    set(document, DUPLICATE_SCORE, original.map(Hit::score).orElse(null), atomic);
    boolean isNewText = stored.isEmpty() || !stored.get().says(post);
    return Optional.of(new Verdict(post.marked(firstPosted, target), original, isNewText));
  }

  /** Later than the original even if that was dated by another node's clock. */
  private static long now(Optional<Hit> original) {
    long clock = Instant.now().toEpochMilli() << VERSION_COUNTER_BITS;
    long now = LATEST_POSTING.updateAndGet(latest -> Math.max(latest + 1, clock));
    return Math.max(now, original.map(hit -> hit.post().firstPosted() + 1).orElse(now));
  }

  private static void set(
      SolrInputDocument document, String field, @Nullable Object value, boolean atomic) {
    if (atomic) {
      document.setField(field, Collections.singletonMap("set", value));
    } else if (value == null) {
      document.removeField(field);
    } else {
      document.setField(field, value);
    }
  }
}
