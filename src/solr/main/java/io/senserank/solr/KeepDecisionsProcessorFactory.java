package io.senserank.solr;

import io.senserank.solr.posting.DecisionKeeper;
import io.senserank.solr.posting.MarkFields;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.SolrCore;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.update.processor.UpdateRequestProcessor;
import org.apache.solr.update.processor.UpdateRequestProcessorFactory;
import org.apache.solr.util.plugin.SolrCoreAware;

/**
 * Keeps a moderator's mark, {@code not_duplicate_of} and a post's age when the post is edited or
 * sent again. It belongs in the default chain, before the distributed processor.
 *
 * <pre>{@code
 * <processor class="io.senserank.solr.KeepDecisionsProcessorFactory"/>
 * }</pre>
 */
public final class KeepDecisionsProcessorFactory extends UpdateRequestProcessorFactory
    implements SolrCoreAware, UpdateRequestProcessorFactory.RunAlways {
  @Override
  public void init(NamedList<?> args) {
    if (args.size() > 0) {
      throw new IllegalArgumentException(
          "KeepDecisionsProcessorFactory has no settings: remove " + args.getName(0));
    }
  }

  @Override
  public void inform(SolrCore core) {
    DuplicateCheckProcessorFactory.requireUpdateLog(core);
    MarkFields.check(core.getLatestSchema(), /* needsNotDuplicateOf= */ true);
  }

  @Override
  public UpdateRequestProcessor getInstance(
      SolrQueryRequest request, SolrQueryResponse response, UpdateRequestProcessor next) {
    return DecisionKeeper.before(next, request);
  }
}
