package io.senserank.solr.posting;

import static io.senserank.solr.posting.PostsHandler.JSON;

import io.senserank.solr.posting.PostsHandler.Answer;
import io.senserank.solr.posting.PostsHandler.Question;
import io.senserank.solr.version.SolrApi;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import org.apache.solr.client.solrj.SolrRequest.METHOD;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.request.GenericSolrRequest;
import org.apache.solr.cloud.CloudDescriptor;
import org.apache.solr.common.cloud.ClusterState;
import org.apache.solr.common.cloud.Replica;
import org.apache.solr.common.cloud.Slice;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.request.SolrRequestInfo;
import org.apache.solr.response.SolrQueryResponse;
import org.jspecify.annotations.Nullable;

/**
 * Asks the cores of a collection. Every leader must answer. A search also goes to the other
 * replicas, since any of them may have posts in flight, but does without one that fails.
 */
final class Replicas {
  static final Duration WAIT_FOR_LEADER = Duration.ofSeconds(10);
  private static final Duration WAIT_FOR_OTHER = Duration.ofSeconds(2);

  private record Asked(String core, boolean leads, CompletableFuture<NamedList<Object>> response) {}

  private final CorePosts own;
  private final SolrQueryRequest request;

  Replicas(CorePosts own, SolrQueryRequest request) {
    this.own = own;
    this.request = request;
  }

  /** The answers, this core's first. */
  List<Answer> ask(List<String> ids, @Nullable Search search) throws IOException {
    CloudDescriptor cloud = own.core.getCoreDescriptor().getCloudDescriptor();
    boolean leads = cloud == null;
    List<Asked> others = new ArrayList<>();
    if (cloud != null) {
      ClusterState cluster = request.getCoreContainer().getZkController().getClusterState();
      for (Slice shard : cluster.getCollection(cloud.getCollectionName()).getActiveSlices()) {
        if (shard.getLeader() == null) {
          throw new IOException(shard.getName() + " has no leader");
        }
        for (Replica replica : shard.getReplicas()) {
          boolean isLeader = replica.getName().equals(shard.getLeader().getName());
          if (replica.getName().equals(cloud.getCoreNodeName())) {
            leads = isLeader;
          } else if (isLeader || (search != null && replica.isActive(cluster.getLiveNodes()))) {
            others.add(send(replica, new Question(ids, search, isLeader)));
          }
        }
      }
    }
    List<Answer> answers = new ArrayList<>();
    answers.add(PostsHandler.answer(new Question(leads ? ids : List.of(), search, leads), own));
    for (Asked other : others) {
      try {
        Answer answer =
            JSON.readValue((String) other.response.get().get(PostsHandler.ANSWER), Answer.class);
        PostClock.advanceTo(answer.time());
        answers.add(answer);
      } catch (ExecutionException e) {
        if (other.leads) {
          throw new IOException(other.core + " did not answer: " + e.getCause(), e);
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new IOException("interrupted while waiting for " + other.core, e);
      }
    }
    return answers;
  }

  private Asked send(Replica replica, Question question) throws IOException {
    ModifiableSolrParams params =
        new ModifiableSolrParams()
            .set(PostsHandler.QUESTION, JSON.writeValueAsString(question))
            // Solr would replace a ${...} in a text, and write every text into its log.
            .set("expandMacros", false)
            .set(CommonParams.LOG_PARAMS_LIST, "");
    // The handler answers nodes, not users.
    SolrRequestInfo asNode = new SolrRequestInfo(request, new SolrQueryResponse());
    asNode.setUseServerToken(true);
    SolrRequestInfo.setRequestInfo(asNode);
    try {
      Duration wait = question.asLeader() ? WAIT_FOR_LEADER : WAIT_FOR_OTHER;
      GenericSolrRequest post = new GenericSolrRequest(METHOD.POST, own.path, params);
      return new Asked(
          replica.getCoreName(),
          question.asLeader(),
          SolrApi.send(request.getCoreContainer(), replica.getCoreUrl(), post)
              .orTimeout(wait.toMillis(), TimeUnit.MILLISECONDS));
    } catch (SolrServerException e) {
      throw new IOException(replica.getCoreName() + " could not be asked: " + e, e);
    } finally {
      SolrRequestInfo.clearRequestInfo();
    }
  }
}
