package io.senserank.solr.posting;

import static io.senserank.solr.posting.MarkFields.FIRST_POSTED;
import static org.apache.solr.update.processor.DistributingUpdateProcessorFactory.DISTRIB_UPDATE_PARAM;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import java.io.IOException;
import java.util.List;
import org.apache.solr.cloud.CloudDescriptor;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.core.SolrCore;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.update.AddUpdateCommand;
import org.apache.solr.update.processor.AtomicUpdateDocumentMerger;
import org.apache.solr.update.processor.DistributedUpdateProcessor.DistribPhase;
import org.apache.solr.update.processor.UpdateRequestProcessor;

/** Gives a new document its age, and applies {@link Decisions} where its leader has an old one. */
public final class DecisionKeeper extends UpdateRequestProcessor {
  /** One lock for each document that is being changed, or a resend could undo a new decision. */
  private static final Interner<List<String>> LOCKS = Interners.newWeakInterner();

  private final SolrCore core;
  private final List<String> names;
  private final StoredPosts posts;

  private DecisionKeeper(SolrQueryRequest request, UpdateRequestProcessor next) {
    super(next);
    core = request.getCore();
    names = MarkFields.namesIn(request.getSchema());
    posts = new StoredPosts(core, names);
  }

  /** Puts a keeper before {@code next}, unless the chain has a later one or needs none. */
  public static UpdateRequestProcessor before(
      UpdateRequestProcessor next, SolrQueryRequest request) {
    // Solr builds a chain from its end.
    boolean isLast = request.getContext().put(DecisionKeeper.class, true) == null;
    DistribPhase phase = DistribPhase.parseParam(request.getParams().get(DISTRIB_UPDATE_PARAM));
    return isLast && phase != DistribPhase.FROMLEADER ? new DecisionKeeper(request, next) : next;
  }

  /** Whether the update has an id, and is not that of a child document. */
  static boolean isOfRoot(AddUpdateCommand update) {
    String id = update.getSelfOrNestedDocIdStr();
    return id != null && id.equals(update.getIndexedIdStr());
  }

  @Override
  public void processAdd(AddUpdateCommand update) throws IOException {
    if (isOfRoot(update)) {
      boolean atomic = AtomicUpdateDocumentMerger.isAtomicUpdate(update);
      SolrInputDocument document = update.getSolrInputDocument();
      if (!atomic && document.getFieldValue(FIRST_POSTED) == null) {
        document.setField(FIRST_POSTED, PostClock.next());
      }
      if (isLeader() && posts.mayHave(update.getIndexedId())) {
        if (!atomic || Decisions.areNamedIn(update)) {
          synchronized (LOCKS.intern(List.of(core.getName(), update.getIndexedIdStr()))) {
            keep(update, names);
            super.processAdd(update);
          }
          return;
        }
        if (mayGainAge(update)) {
          keep(update, List.of(FIRST_POSTED));
        }
      }
    }
    super.processAdd(update);
  }

  private void keep(AddUpdateCommand update, List<String> fields) throws IOException {
    PostDocument stored = posts.find(update.getIndexedId());
    if (stored != null) {
      PostDocument sent = PostDocument.after(update, stored, names);
      PostDocument kept = Decisions.keep(stored, sent, update);
      for (String field : fields) {
        if (!kept.values(field).equals(sent.values(field))) {
          kept.write(field, update);
        }
      }
    }
  }

  /** An update in place must stay in place: a rewritten document loses its unstored fields. */
  private static boolean mayGainAge(AddUpdateCommand update) throws IOException {
    return AtomicUpdateDocumentMerger.isSupportedFieldForInPlaceUpdate(
            update.getReq().getSchema().getField(FIRST_POSTED))
        || AtomicUpdateDocumentMerger.computeInPlaceUpdatableFields(update).isEmpty();
  }

  private boolean isLeader() {
    CloudDescriptor cloud = core.getCoreDescriptor().getCloudDescriptor();
    return cloud == null || cloud.isLeader();
  }
}
