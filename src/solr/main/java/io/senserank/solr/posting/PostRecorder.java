package io.senserank.solr.posting;

import java.io.IOException;
import org.apache.solr.common.SolrDocumentBase;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.update.AddUpdateCommand;
import org.apache.solr.update.processor.UpdateRequestProcessor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells a core's {@link CorePosts} of each document that the core writes as its leader. */
public final class PostRecorder extends UpdateRequestProcessor {
  private static final Logger LOG = LoggerFactory.getLogger(PostRecorder.class);

  /** What became of a document. Solr may drop one silently, as for a tolerated error. */
  enum Fate {
    WRITTEN,
    FORWARDED,
    DROPPED
  }

  private final CorePosts posts;

  public PostRecorder(CorePosts posts, UpdateRequestProcessor next) {
    super(next);
    this.posts = posts;
  }

  @Override
  public void processAdd(AddUpdateCommand command) throws IOException {
    add(command);
  }

  Fate add(AddUpdateCommand command) throws IOException {
    CorePosts.Position before = posts.position();
    super.processAdd(command);
    boolean wroteNothing = posts.position().equals(before);
    // Only the leader gives a document its version.
    if (command.getVersion() <= 0) {
      boolean alone = !command.getReq().getCoreContainer().isZooKeeperAware();
      return alone && wroteNothing ? Fate.DROPPED : Fate.FORWARDED;
    }
    if (wroteNothing) {
      return Fate.DROPPED;
    }
    // By now an atomic update has become the whole document.
    SolrInputDocument document = command.getSolrInputDocument();
    if (!command.isInPlaceUpdate()) {
      try {
        posts.remember(posts.fields().read(document), before, hasChildren(document));
      } catch (IOException | RuntimeException e) {
        LOG.warn(
            "The duplicate check will reopen the index to see {}", command.getPrintableId(), e);
      }
    }
    return Fate.WRITTEN;
  }

  private static boolean hasChildren(SolrInputDocument document) {
    return document.hasChildDocuments()
        || document.values().stream().anyMatch(f -> f.getFirstValue() instanceof SolrDocumentBase);
  }
}
