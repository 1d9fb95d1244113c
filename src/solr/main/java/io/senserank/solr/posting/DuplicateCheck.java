package io.senserank.solr.posting;

import static io.senserank.solr.posting.MarkFields.DUPLICATE_OF;
import static io.senserank.solr.posting.MarkFields.DUPLICATE_SCORE;
import static java.util.Objects.requireNonNull;

import io.senserank.solr.posting.Search.Hit;
import io.senserank.solr.posting.Search.Result;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.update.AddUpdateCommand;
import org.apache.solr.update.CommitUpdateCommand;
import org.apache.solr.update.DeleteUpdateCommand;
import org.apache.solr.update.RollbackUpdateCommand;
import org.apache.solr.update.processor.AtomicUpdateDocumentMerger;
import org.apache.solr.update.processor.UpdateRequestProcessor;
import org.jspecify.annotations.Nullable;

/** Checks the documents of one update request in batches, on the core that receives it. */
public final class DuplicateCheck extends UpdateRequestProcessor {
  /** Each batch reopens the index, so batches are large; but other requests may wait for one. */
  private static final int BATCH_DOCUMENTS = 500;

  private static final int BATCH_CHARACTERS = 250_000;

  /** An add or an atomic update, and what is known of it so far. */
  private static final class Update {
    final AddUpdateCommand command;
    final String id;
    final boolean needsCheck;
    final long characters;
    boolean hasNewText;
    @Nullable PostInFlight post;
    Result result = Result.NOTHING;

    Update(AddUpdateCommand command, PostFields fields) {
      this.command = command;
      id = command.getPrintableId();
      needsCheck =
          DecisionKeeper.isOfRoot(command)
              && (!AtomicUpdateDocumentMerger.isAtomicUpdate(command)
                  || fields.areNamedIn(command.getSolrInputDocument()));
      characters = fields.characters(command.getSolrInputDocument());
    }
  }

  private final boolean refuses;
  private final boolean mayBatch;
  private final boolean inCloud;
  private final CorePosts core;
  private final PostFields fields;
  private final OriginalFinder finder;
  private final CheckReport report;
  private final Map<String, Update> batch = new LinkedHashMap<>();
  private long batchCharacters;

  /** {@code mayBatch} lets an add return before its document is passed on. */
  public DuplicateCheck(
      CheckSettings settings,
      CorePosts core,
      boolean mayBatch,
      boolean mayWait,
      SolrQueryRequest request,
      SolrQueryResponse response,
      UpdateRequestProcessor next) {
    super(next);
    this.core = core;
    this.mayBatch = mayBatch;
    refuses = settings.refuses();
    inCloud = request.getCoreContainer().isZooKeeperAware();
    fields = core.fields();
    finder = new OriginalFinder(new Replicas(core, request), settings, mayWait);
    report = new CheckReport(response);
  }

  @Override
  public void processAdd(AddUpdateCommand reused) throws IOException {
    Update update = new Update(mayBatch ? (AddUpdateCommand) reused.clone() : reused, fields);
    if (batch.containsKey(update.id)) {
      checkBatch();
    }
    batch.put(update.id, update);
    batchCharacters += update.characters;
    // The next posts' check must know of a moderator's decision.
    boolean isDecision = !update.needsCheck && Decisions.areNamedIn(update.command);
    if (!mayBatch
        || isDecision
        || batch.size() >= BATCH_DOCUMENTS
        || batchCharacters >= BATCH_CHARACTERS) {
      checkBatch();
    }
  }

  private void checkBatch() throws IOException {
    List<Update> updates = List.copyOf(batch.values());
    long characters = batchCharacters;
    batch.clear();
    batchCharacters = 0;
    try {
      search(updates.stream().filter(update -> update.needsCheck).toList(), characters);
      Set<String> dropped = new HashSet<>();
      for (Update update : updates) {
        Hit original = mark(update, dropped);
        if (refuses && original != null && update.hasNewText) {
          throw report.refusal(update.id, original);
        }
        if (passOn(update)) {
          report.stored(update.id, update.result, original);
        } else {
          dropped.add(update.id);
        }
      }
    } finally {
      for (Update update : updates) {
        if (update.post != null && !update.post.isPassedOn()) {
          update.post.dropped();
        }
      }
    }
  }

  /** Announces the posts, and gives each update its result. */
  private void search(List<Update> updates, long characters) {
    if (updates.isEmpty()) {
      return;
    }
    try {
      finder.startBatch(updates.stream().map(update -> update.id).toList());
      List<String> names = fields.names();
      List<Update> readable = new ArrayList<>();
      List<PostDocument> posts = new ArrayList<>();
      for (Update update : updates) {
        try {
          posts.add(read(update, names));
          readable.add(update);
        } catch (RuntimeException e) {
          update.result = Result.failed(e);
        }
      }
      if (!posts.isEmpty()) {
        List<PostInFlight> announced = core.inFlight.announce(posts, characters, fields);
        for (int i = 0; i < posts.size(); i++) {
          readable.get(i).post = announced.get(i);
        }
        List<Result> results = finder.search(announced);
        for (int i = 0; i < posts.size(); i++) {
          readable.get(i).result = results.get(i);
        }
      }
    } catch (IOException e) {
      updates.forEach(update -> update.result = Result.failed(e));
    }
  }

  /** The post as the update will leave it. */
  private PostDocument read(Update update, List<String> names) throws IOException {
    PostDocument stored = finder.latest(update.id);
    PostDocument sent = PostDocument.after(update.command, stored, names);
    // Throws for an age that is no number, which would fail other posts' searches.
    long unused = sent.firstPosted();
    update.hasNewText = stored == null || !fields.haveSameTextAndScope(stored, sent);
    return stored == null ? sent : Decisions.keep(stored, sent, update.command);
  }

  /** Writes the check's mark into the update, or that it has none, and returns the original. */
  private @Nullable Hit mark(Update update, Set<String> dropped) {
    PostInFlight post = update.post;
    if (post == null
        || post.post().hasModeratorsMark()
        || Decisions.isMarkChangedBy(update.command)
        || update.result.failure() != null) {
      return null;
    }
    Hit original = update.result.best();
    try {
      if (original != null && dropped.contains(original.post().id())) {
        update.result = finder.search(List.of(post)).get(0);
        original = update.result.best();
      }
      if (original != null && finder.leadsTo(original.post(), update.id)) {
        original = null;
      }
    } catch (IOException e) {
      update.result = Result.failed(e);
      return null;
    }
    post.mark(
        post.post()
            .with(DUPLICATE_OF, original == null ? null : original.post().id())
            .with(DUPLICATE_SCORE, original == null ? null : original.score()));
    Decisions.WRITTEN_BY_CHECK.forEach(field -> post.post().write(field, update.command));
    return original;
  }

  /** False if Solr dropped the update without an error, as it may for a version conflict. */
  private boolean passOn(Update update) throws IOException {
    long condition = update.command.getVersion();
    super.processAdd(update.command);
    // Only a document's leader gives it a version.
    boolean isLocal = !inCloud || update.command.getVersion() != condition;
    boolean isStored =
        !isLocal || (update.command.getVersion() != condition && isLogged(update.command));
    PostInFlight post = update.post;
    if (post != null) {
      if (!isStored) {
        post.dropped();
      } else if (isLocal) {
        finder.written(post);
      } else {
        finder.forwarded(post, update.characters);
      }
    }
    return isStored;
  }

  private boolean isLogged(AddUpdateCommand command) {
    if (command.getIndexedId() == null) {
      return true;
    }
    Long latest =
        requireNonNull(core.core.getUpdateHandler().getUpdateLog())
            .lookupVersion(command.getIndexedId());
    return latest != null && Math.abs(latest) >= command.getVersion();
  }

  @Override
  public void processDelete(DeleteUpdateCommand command) throws IOException {
    checkBatch();
    super.processDelete(command);
    if (!command.isDeleteById()) {
      // Solr lets everything arrive before it deletes by query.
      finder.allArrived();
    } else if (inCloud) {
      finder.deleted(command.getId());
    }
  }

  @Override
  public void processRollback(RollbackUpdateCommand command) throws IOException {
    checkBatch();
    super.processRollback(command);
  }

  @Override
  public void processCommit(CommitUpdateCommand command) throws IOException {
    checkBatch();
    super.processCommit(command);
  }

  @Override
  public void finish() throws IOException {
    try {
      checkBatch();
    } finally {
      super.finish();
    }
  }

  @Override
  protected void doClose() {
    finder.allArrived();
  }
}
