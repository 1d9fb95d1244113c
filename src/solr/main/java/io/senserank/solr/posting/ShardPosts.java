package io.senserank.solr.posting;

import io.senserank.solr.posting.Post.Hit;
import io.senserank.solr.version.SolrApi;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.lucene.util.IOSupplier;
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
public final class ShardPosts implements Posts {
  private static final int PATIENCE_SECONDS = 10;

  private final SolrCore core;
  private final CorePosts own;
  private final String path;

  public ShardPosts(SolrCore core, CorePosts own, String path) {
    this.own = own;
    this.core = core;
    this.path = path;
  }

  @Override
  public void catchUp() throws IOException {
    askLeaders(
        new ModifiableSolrParams(),
        () -> {
          own.catchUp();
          return List.of();
        });
  }

  @Override
  public Optional<Post> find(String id) throws IOException {
    // Every shard is asked, since a router may place a document by more than its id.
    ModifiableSolrParams question = new ModifiableSolrParams().set(PostsHandler.FIND, id);
    return askLeaders(question, () -> own.find(id).stream().map(post -> new Hit(post, 1)).toList())
        .stream()
        .map(Hit::post)
        .findFirst();
  }

  @Override
  public List<Hit> originalsOf(AnalysedPost post, Criteria criteria) throws IOException {
    ModifiableSolrParams question = post.post().opening().toParams();
    question.set(PostsHandler.MIN_SCORE, Float.toString(criteria.minScore()));
    question.set(PostsHandler.DEPTH, criteria.depth());
    return askLeaders(question, () -> own.originalsOf(post, criteria));
  }

  /** {@code ownAnswer} saves a request where this core is one of the leaders. */
  private List<Hit> askLeaders(ModifiableSolrParams question, IOSupplier<List<Hit>> ownAnswer)
      throws IOException {
    // Solr would replace a ${...} in the text.
    question.set("expandMacros", false);
    String name = core.getCoreDescriptor().getCollectionName();
    DocCollection collection =
        core.getCoreContainer().getZkController().getClusterState().getCollection(name);
    List<CompletableFuture<NamedList<Object>>> answers = new ArrayList<>();
    try {
      boolean leads = false;
      for (Slice shard : collection.getActiveSlices()) {
        Replica leader = shard.getLeader();
        if (leader == null) {
          throw new IOException(shard.getName() + " has no leader");
        } else if (leader
            .getName()
            .equals(core.getCoreDescriptor().getCloudDescriptor().getCoreNodeName())) {
          leads = true;
        } else {
          answers.add(ask(leader, question));
        }
      }
      List<Hit> hits = new ArrayList<>(leads ? ownAnswer.get() : List.of());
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

  private CompletableFuture<NamedList<Object>> ask(Replica leader, SolrParams question)
      throws IOException, SolrServerException {
    GenericSolrRequest request = new GenericSolrRequest(METHOD.POST, path, question);
    return SolrApi.send(core.getCoreContainer(), leader.getCoreUrl(), request);
  }
}
