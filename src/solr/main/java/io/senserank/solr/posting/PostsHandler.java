package io.senserank.solr.posting;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.senserank.solr.posting.Search.Result;
import java.io.IOException;
import java.util.List;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrException.ErrorCode;
import org.apache.solr.core.CoreContainer;
import org.apache.solr.handler.RequestHandlerBase;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.security.AuthorizationContext;
import org.apache.solr.security.PKIAuthenticationPlugin;
import org.jspecify.annotations.Nullable;

/** Lets the other cores of a collection ask a core's {@link CorePosts}. */
final class PostsHandler extends RequestHandlerBase {
  static final ObjectMapper JSON = new ObjectMapper();
  static final String QUESTION = "question";
  static final String ANSWER = "answer";

  /** Asks for the stored versions of some posts, or for a search. */
  record Question(List<String> ids, @Nullable Search search, boolean asLeader) {}

  /** What was asked for, and the time on the answering node. */
  record Answer(List<PostDocument> stored, List<Result> results, long time) {}

  final CorePosts posts;

  PostsHandler(CorePosts posts) {
    this.posts = posts;
  }

  static Answer answer(Question question, CorePosts posts) throws IOException {
    Search search = question.search;
    return search == null
        ? new Answer(posts.find(question.ids), List.of(), PostClock.next())
        : new Answer(List.of(), posts.search(search, question.asLeader), PostClock.next());
  }

  @Override
  public void handleRequestBody(SolrQueryRequest request, SolrQueryResponse response)
      throws IOException {
    if (!mayAsk(request)) {
      throw new SolrException(
          ErrorCode.FORBIDDEN, posts.path + " answers only the nodes of a SolrCloud cluster");
    }
    Question question =
        JSON.readValue(request.getParams().required().get(QUESTION), Question.class);
    response.add(ANSWER, JSON.writeValueAsString(answer(question, posts)));
    response.setHttpCaching(false);
  }

  /** The answers hold texts, whatever a user may read and whatever a search filter hides. */
  private static boolean mayAsk(SolrQueryRequest request) {
    CoreContainer node = request.getCoreContainer();
    boolean limitsUsers =
        node.getAuthenticationPlugin() != null && node.getAuthorizationPlugin() != null;
    return node.isZooKeeperAware()
        && (!limitsUsers
            || PKIAuthenticationPlugin.CLUSTER_MEMBER_NODE.equals(request.getUserPrincipal()));
  }

  @Override
  public Name getPermissionName(AuthorizationContext request) {
    return Name.UPDATE_PERM;
  }

  @Override
  public String getDescription() {
    return "Serves SenseRank's duplicate check on other cores";
  }
}
