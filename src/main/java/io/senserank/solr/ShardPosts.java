package io.senserank.solr;

import io.senserank.solr.Post.Hit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.solr.client.solrj.SolrRequest.METHOD;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.request.GenericSolrRequest;
import org.apache.solr.common.cloud.DocCollection;
import org.apache.solr.common.cloud.Replica;
import org.apache.solr.common.cloud.Slice;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.SolrCore;

/** The posts of a SolrCloud collection, as its shards' leaders know them. */
final class ShardPosts implements Posts {
  private static final int PATIENCE_SECONDS = 10;

  private final SolrCore core;
  private final String path;

  ShardPosts(SolrCore core, String path) {
    this.core = core;
    this.path = path;
  }

  @Override
  public void catchUp() throws IOException {
    askLeaders(new ModifiableSolrParams());
  }

  @Override
  public Optional<Post> find(String id) throws IOException {
    // Every shard is asked, since a router may place a document by more than its id.
    ModifiableSolrParams question = new ModifiableSolrParams().set(PostsHandler.FIND, id);
    return askLeaders(question).stream().map(Hit::post).findFirst();
  }

  @Override
  public List<Hit> originalsOf(Post post, Criteria criteria) throws IOException {
    ModifiableSolrParams question = post.withTexts(post.queries()).toParams();
    question.set(PostsHandler.MIN_SCORE, Float.toString(criteria.minScore()));
    return askLeaders(question.set(PostsHandler.DEPTH, criteria.depth()));
  }

  private List<Hit> askLeaders(ModifiableSolrParams question) throws IOException {
    // Solr would replace a ${...} in the text.
    question.set("expandMacros", false);
    String name = core.getCoreDescriptor().getCollectionName();
    DocCollection collection =
        core.getCoreContainer().getZkController().getClusterState().getCollection(name);
    List<CompletableFuture<NamedList<Object>>> answers = new ArrayList<>();
    try {
      for (Slice shard : collection.getActiveSlices()) {
        answers.add(ask(shard, question));
      }
      List<Hit> hits = new ArrayList<>();
      for (CompletableFuture<NamedList<Object>> answer : answers) {
        NamedList<Object> response = answer.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        for (Object found : (List<?>) response.get(PostsHandler.POSTS)) {
          SolrParams hit = ((NamedList<?>) found).toSolrParams();
          hits.add(new Hit(Post.of(hit), hit.getFloat(PostsHandler.SCORE)));
        }
      }
      return hits;
    } catch (ExecutionException | SolrServerException | TimeoutException e) {
      throw new IOException("a shard did not answer: " + e, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("interrupted while waiting for a shard", e);
    }
  }

  private CompletableFuture<NamedList<Object>> ask(Slice shard, SolrParams question)
      throws IOException, SolrServerException {
    Replica leader = shard.getLeader();
    if (leader == null) {
      throw new IOException(shard.getName() + " has no leader");
    }
    GenericSolrRequest request =
        new GenericSolrRequest(METHOD.POST, path, question).setRequiresCollection(true);
    return core.getCoreContainer()
        .getDefaultHttpSolrClient()
        .requestWithBaseUrl(
            leader.getBaseUrl(), client -> client.requestAsync(request, leader.getCoreName()));
  }
}
