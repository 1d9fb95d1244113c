package io.senserank.solr.posting;

import io.senserank.solr.posting.Post.Hit;
import io.senserank.solr.posting.Posts.Criteria;
import java.io.IOException;
import java.util.List;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.core.SolrCore;
import org.apache.solr.handler.RequestHandlerBase;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.security.AuthorizationContext;
import org.jspecify.annotations.Nullable;

/** Lets other nodes ask a core's {@link CorePosts}; {@link ShardPosts} is its client. */
public final class PostsHandler extends RequestHandlerBase {
  static final String FIND = "find";
  static final String MIN_SCORE = "minScore";
  static final String DEPTH = "depth";
  static final String SCORE = "score";
  static final String POSTS = "posts";

  private final CorePosts posts;
  private final String path;

  private PostsHandler(CorePosts posts, String path) {
    this.posts = posts;
    this.path = path;
  }

  /** The core's handler for these fields, which all chains that check them share. */
  public static PostsHandler of(SolrCore core, String field, @Nullable String scope) {
    String path = "/sense-posts/" + field + (scope == null ? "" : "/" + scope);
    if (core.getRequestHandler(path) instanceof PostsHandler registered) {
      return registered;
    }
    PostsHandler handler = new PostsHandler(new CorePosts(core, field, scope), path);
    core.registerRequestHandler(path, handler);
    return handler;
  }

  public CorePosts posts() {
    return posts;
  }

  public String path() {
    return path;
  }

  @Override
  public void handleRequestBody(SolrQueryRequest request, SolrQueryResponse response)
      throws IOException {
    SolrParams params = request.getParams();
    List<Hit> hits = List.of();
    if (params.get(FIND) != null) {
      hits = posts.find(params.get(FIND)).stream().map(post -> new Hit(post, 1)).toList();
    } else if (params.get(MIN_SCORE) != null) {
      Criteria criteria = new Criteria(params.getFloat(MIN_SCORE), params.required().getInt(DEPTH));
      AnalysedPost post = AnalysedPost.of(Post.of(params).opening(), posts.fields().comparison());
      hits =
          posts.originalsOf(post, criteria).stream()
              .map(hit -> new Hit(hit.post().withTexts(List.of()), hit.score()))
              .toList();
    } else {
      posts.catchUp();
    }
    response.add(
        POSTS,
        hits.stream()
            .map(hit -> hit.post().toParams().set(SCORE, Float.toString(hit.score())).toNamedList())
            .toList());
    response.setHttpCaching(false);
  }

  /** It shows what no search filter hides, so it is only for those who may change the index. */
  @Override
  public Name getPermissionName(AuthorizationContext request) {
    return Name.UPDATE_PERM;
  }

  @Override
  public String getDescription() {
    return "Serves SenseRank's duplicate check on other shards";
  }
}
