package io.senserank.solr.posting;

import io.senserank.solr.DuplicateCheckProcessorFactory.Settings;
import io.senserank.solr.posting.Judge.Findings;
import io.senserank.solr.posting.Judge.Verdict;
import io.senserank.solr.posting.Post.Hit;
import java.io.IOException;
import java.util.Optional;
import org.apache.lucene.util.IOSupplier;
import org.apache.solr.update.AddUpdateCommand;
import org.apache.solr.update.CommitUpdateCommand;
import org.apache.solr.update.DeleteUpdateCommand;
import org.apache.solr.update.RollbackUpdateCommand;
import org.apache.solr.update.processor.UpdateRequestProcessor;
import org.jspecify.annotations.Nullable;

/**
 * Checks the documents of one update request, on the node that receives it. The searches for a
 * batch run ahead, in parallel; its documents are judged and passed on in order.
 */
public final class DuplicateCheck extends UpdateRequestProcessor {
  /** A document whose search began at {@code start}; {@code found} throws if that failed. */
  private record Searched(
      AddUpdateCommand command, String id, long start, IOSupplier<Findings> found) {}

  private final Settings settings;
  private final Posts collection;
  private final Arrivals arrivals;
  private final Judge judge;
  private final CheckReport report;
  private final PostRecorder recorder;
  private final Lookahead<Searched> lookahead;
  private final boolean mayHoldBack;
  private boolean behind = true;
  private volatile @Nullable IOException outage;

  /** {@code mayHoldBack} lets an add return before its document is passed on. */
  public DuplicateCheck(
      Settings settings,
      CorePosts core,
      Posts collection,
      CheckReport report,
      PostRecorder recorder,
      boolean mayHoldBack) {
    super(recorder);
    this.settings = settings;
    this.collection = collection;
    this.report = report;
    this.recorder = recorder;
    this.mayHoldBack = mayHoldBack;
    arrivals = core.arrivals();
    judge = new Judge(core, collection, settings.criteria());
    lookahead = new Lookahead<>(core.updateThreads(), this::store);
  }

  @Override
  public void processAdd(AddUpdateCommand reused) throws IOException {
    AddUpdateCommand command = mayHoldBack ? (AddUpdateCommand) reused.clone() : reused;
    String id = command.getSelfOrNestedDocIdStr();
    long start = arrivals.watch(this);
    catchUp();
    lookahead.add(() -> new Searched(command, id, start, search(command, id)));
    if (!mayHoldBack) {
      lookahead.drain();
    }
  }

  private void catchUp() {
    if (behind) {
      behind = false;
      try {
        collection.catchUp();
      } catch (IOException | RuntimeException e) {
        outage = e instanceof IOException known ? known : new IOException(e);
      }
    }
  }

  private void store(Searched searched) throws IOException {
    String id = searched.id;
    synchronized (arrivals) {
      Optional<Verdict> verdict = decide(searched);
      Optional<Hit> original = verdict.flatMap(Verdict::original);
      if (settings.refuses() && original.isPresent() && verdict.orElseThrow().isNewText()) {
        throw report.refusal(id, original.get());
      }
      PostRecorder.Fate fate = recorder.add(searched.command);
      if (fate != PostRecorder.Fate.DROPPED) {
        judge.added(id);
        report.stored(id, verdict);
        verdict.ifPresent(v -> arrivals.add(v.post(), this, fate == PostRecorder.Fate.FORWARDED));
      }
      arrivals.advance(this, searched.start);
    }
  }

  private IOSupplier<Findings> search(AddUpdateCommand command, String id) {
    try {
      // Waiting for a lost shard again for each document would stall the batch.
      IOException earlier = outage;
      if (earlier != null) {
        throw earlier;
      }
      Findings found = judge.search(command, id);
      return () -> found;
    } catch (IOException | RuntimeException e) {
      note(e);
      return () -> {
        throw e;
      };
    }
  }

  private Optional<Verdict> decide(Searched searched) {
    try {
      return judge.decide(searched.command, searched.id, searched.found.get(), searched.start);
    } catch (IOException | RuntimeException e) {
      note(e);
      report.unchecked(searched.id, e);
      return Optional.empty();
    }
  }

  private void note(Exception failure) {
    if (failure instanceof IOException lost) {
      outage = lost;
    }
  }

  @Override
  public void processDelete(DeleteUpdateCommand command) throws IOException {
    lookahead.drain();
    super.processDelete(command);
    if (command.isDeleteById()) {
      judge.deleted(command.getId());
      arrivals.remove(command.getId());
    } else {
      // Solr lets everything arrive before it deletes by query.
      judge.forgetDeletions();
      arrivals.leave(this);
    }
    behind = true;
  }

  @Override
  public void processRollback(RollbackUpdateCommand command) throws IOException {
    lookahead.drain();
    super.processRollback(command);
    judge.forgetDeletions();
    behind = true;
  }

  @Override
  public void processCommit(CommitUpdateCommand command) throws IOException {
    lookahead.drain();
    super.processCommit(command);
  }

  @Override
  public void finish() throws IOException {
    try {
      lookahead.drain();
    } finally {
      super.finish();
    }
  }

  @Override
  protected void doClose() {
    arrivals.leave(this);
  }
}
