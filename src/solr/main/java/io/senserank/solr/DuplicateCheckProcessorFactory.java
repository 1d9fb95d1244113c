package io.senserank.solr;

import static java.util.Objects.requireNonNull;
import static org.apache.solr.update.processor.DistributingUpdateProcessorFactory.DISTRIB_UPDATE_PARAM;

import io.senserank.similarity.measure.Measures;
import io.senserank.solr.posting.CheckSettings;
import io.senserank.solr.posting.CorePosts;
import io.senserank.solr.posting.DecisionKeeper;
import io.senserank.solr.posting.DuplicateCheck;
import java.util.List;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.SolrCore;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.update.UpdateLog;
import org.apache.solr.update.processor.AddSchemaFieldsUpdateProcessorFactory;
import org.apache.solr.update.processor.DistributedUpdateProcessorFactory;
import org.apache.solr.update.processor.FieldMutatingUpdateProcessorFactory;
import org.apache.solr.update.processor.FieldNameMutatingUpdateProcessorFactory;
import org.apache.solr.update.processor.UUIDUpdateProcessorFactory;
import org.apache.solr.update.processor.UpdateRequestProcessor;
import org.apache.solr.update.processor.UpdateRequestProcessorFactory;
import org.apache.solr.util.plugin.SolrCoreAware;
import org.jspecify.annotations.Nullable;

/**
 * Marks a new document that duplicates an older one with {@code duplicate_of} and {@code
 * duplicate_score}, or refuses it with HTTP 409. It also does the work of {@link
 * KeepDecisionsProcessorFactory}. With these lines it runs for {@code
 * /update?processor=check-duplicates}:
 *
 * <pre>{@code
 * <updateProcessor name="check-duplicates" class="io.senserank.solr.DuplicateCheckProcessorFactory">
 *   <str name="field">question</str>
 *   <str name="bodyField">body</str>
 * </updateProcessor>
 * }</pre>
 */
public final class DuplicateCheckProcessorFactory extends UpdateRequestProcessorFactory
    implements SolrCoreAware, UpdateRequestProcessorFactory.RunAlways {
  /** The request parameter that turns the check off when false. */
  private static final String CHECK = "sense.check";

  /** These only change a document's fields, and do not look at what becomes of it. */
  private static final List<Class<?>> ONLY_CHANGE_FIELDS =
      List.of(
          KeepDecisionsProcessorFactory.class,
          UUIDUpdateProcessorFactory.class,
          FieldMutatingUpdateProcessorFactory.class,
          FieldNameMutatingUpdateProcessorFactory.class,
          AddSchemaFieldsUpdateProcessorFactory.class);

  private @Nullable CheckSettings settings;
  private @Nullable CorePosts posts;

  @Override
  public void init(NamedList<?> args) {
    settings = CheckSettings.of(args.toSolrParams());
  }

  @Override
  public void inform(SolrCore core) {
    requireUpdateLog(core);
    posts = CorePosts.of(core, requireNonNull(settings));
  }

  @Override
  public UpdateRequestProcessor getInstance(
      SolrQueryRequest request, SolrQueryResponse response, UpdateRequestProcessor next) {
    // A shard's leader must run this processor too, to keep its documents' decisions.
    DistributedUpdateProcessorFactory.addParamToDistributedRequestWhitelist(request, "processor");
    UpdateRequestProcessor keeper = DecisionKeeper.before(next, request);
    boolean isFromClient = request.getParams().get(DISTRIB_UPDATE_PARAM) == null;
    if (!isFromClient || !request.getParams().getBool(CHECK, true)) {
      return keeper;
    }
    if (requireNonNull(settings).measure().equals(Measures.DEEP_DUPLICATE)) {
      requireNonNull(posts).checkMeasure(settings.measure());
    }
    List<UpdateRequestProcessorFactory> chain =
        request.getCore().getUpdateProcessorChain(request.getParams()).getProcessors();
    // Solr wraps a processor from a package, which then has no known place.
    int place = chain.lastIndexOf(this);
    List<UpdateRequestProcessorFactory> earlier = place < 0 ? chain : chain.subList(0, place);
    boolean mayBatch =
        earlier.stream()
            .allMatch(one -> ONLY_CHANGE_FIELDS.stream().anyMatch(type -> type.isInstance(one)));
    // A second check would wait for posts that the first cannot pass on until it returns.
    boolean mayWait = earlier.stream().noneMatch(DuplicateCheckProcessorFactory.class::isInstance);
    return new DuplicateCheck(
        requireNonNull(settings),
        requireNonNull(posts),
        mayBatch,
        mayWait,
        request,
        response,
        keeper);
  }

  /** Asks the configuration and not the core, since Solr gives a PULL replica no log. */
  static void requireUpdateLog(SolrCore core) {
    if (core.getSolrConfig().getPluginInfo(UpdateLog.class.getName()) == null) {
      throw new IllegalArgumentException(
          "the duplicate check needs <updateLog/> in solrconfig.xml");
    }
  }
}
