package io.senserank.solr;

import static org.apache.solr.update.processor.DistributingUpdateProcessorFactory.DISTRIB_UPDATE_PARAM;

import io.senserank.search.index.Limits;
import io.senserank.similarity.measure.Measures;
import io.senserank.solr.posting.CheckReport;
import io.senserank.solr.posting.CorePosts;
import io.senserank.solr.posting.DuplicateCheck;
import io.senserank.solr.posting.PostRecorder;
import io.senserank.solr.posting.Posts;
import io.senserank.solr.posting.Posts.Criteria;
import io.senserank.solr.posting.PostsHandler;
import io.senserank.solr.posting.ShardPosts;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.SolrCore;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.update.processor.DistributedUpdateProcessor.DistribPhase;
import org.apache.solr.update.processor.DistributedUpdateProcessorFactory;
import org.apache.solr.update.processor.UpdateRequestProcessor;
import org.apache.solr.update.processor.UpdateRequestProcessorFactory;
import org.apache.solr.util.plugin.SolrCoreAware;
import org.jspecify.annotations.Nullable;

/**
 * Marks a new document that duplicates an older one with {@code duplicate_of} and {@code
 * duplicate_score}, or refuses it with HTTP 409. It belongs before the distributed processor. A
 * request with {@code sense.check=false} skips it.
 *
 * <pre>{@code
 * <processor class="io.senserank.solr.DuplicateCheckProcessorFactory">
 *   <str name="field">question</str>
 *   <str name="scope">forum_s</str>       <!-- optional -->
 *   <float name="minScore">0.5</float>    <!-- the default -->
 *   <str name="onDuplicate">mark</str>    <!-- the default; or refuse -->
 * </processor>
 * }</pre>
 */
public final class DuplicateCheckProcessorFactory extends UpdateRequestProcessorFactory
    implements SolrCoreAware, UpdateRequestProcessorFactory.RunAlways {
  /** The request parameter that turns the check off when false. */
  public static final String CHECK = "sense.check";

  private static final List<String> SETTINGS =
      List.of("field", "scope", "minScore", "depth", "onDuplicate");

  /** Less than a search's, since one original is enough and it is seldom far down. */
  private static final String DEFAULT_DEPTH = "20";

  public record Settings(
      String field, @Nullable String scope, Criteria criteria, boolean refuses) {}

  private @Nullable Settings settings;
  private @Nullable PostsHandler handler;

  @Override
  public void init(NamedList<?> args) {
    SolrParams given = args.toSolrParams();
    given
        .getParameterNamesIterator()
        .forEachRemaining(
            name -> require(SETTINGS.contains(name), "one of " + SETTINGS + ", not " + name));
    require(given.get("field") != null, "the setting field");
    String action = given.get("onDuplicate", "mark");
    require(action.matches("mark|refuse"), "onDuplicate to be mark or refuse, not " + action);
    String least = given.get("minScore", Float.toString(Measures.DUPLICATE_THRESHOLD));
    float minScore = NumberUtils.toFloat(least);
    require(minScore > 0 && minScore <= 1, "a minScore above 0 and up to 1, not " + least);
    String most = given.get("depth", DEFAULT_DEPTH);
    int depth = NumberUtils.toInt(most);
    require(
        depth >= 1 && depth <= Limits.DEPTH, "a depth from 1 to " + Limits.DEPTH + ", not " + most);
    settings =
        new Settings(
            given.get("field"),
            given.get("scope"),
            new Criteria(minScore, depth),
            action.equals("refuse"));
  }

  @Override
  public void inform(SolrCore core) {
    require(core.getUpdateHandler().getUpdateLog() != null, "<updateLog/> in solrconfig.xml");
    Settings chosen = Objects.requireNonNull(settings);
    handler = PostsHandler.of(core, chosen.field, chosen.scope);
  }

  @Override
  public UpdateRequestProcessor getInstance(
      SolrQueryRequest request, SolrQueryResponse response, UpdateRequestProcessor next) {
    DistributedUpdateProcessorFactory.addParamToDistributedRequestWhitelist(request, CHECK);
    DistribPhase phase = DistribPhase.parseParam(request.getParams().get(DISTRIB_UPDATE_PARAM));
    if (phase == DistribPhase.FROMLEADER || !request.getParams().getBool(CHECK, true)) {
      return next;
    }
    CorePosts own = Objects.requireNonNull(handler).posts();
    PostRecorder recorder = new PostRecorder(own, next);
    if (phase == DistribPhase.TOLEADER) {
      return recorder;
    }
    SolrCore core = request.getCore();
    Posts all =
        core.getCoreContainer().isZooKeeperAware()
            ? new ShardPosts(core, own, handler.path())
            : own;
    // A processor before this one may count on each add being done, or failed, when it returns.
    boolean isFirst =
        core.getUpdateProcessorChain(request.getParams()).getProcessors().get(0) == this;
    return new DuplicateCheck(
        Objects.requireNonNull(settings), own, all, new CheckReport(response), recorder, isFirst);
  }

  private static void require(boolean met, String need) {
    if (!met) {
      throw new IllegalArgumentException("the duplicate check needs " + need);
    }
  }
}
