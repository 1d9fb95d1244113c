package io.senserank.eval.tune;

import io.senserank.Post;
import io.senserank.dedupe.PostIndex;
import io.senserank.eval.tune.Search.Hit;
import io.senserank.search.index.FieldQuery;
import io.senserank.search.index.TextSource;
import io.senserank.search.rank.PreparedSearch;
import io.senserank.search.rank.RankedHits;
import io.senserank.search.rank.SenseSearch;
import io.senserank.similarity.measure.Comparison;
import io.senserank.similarity.post.PostEvidence;
import io.senserank.text.token.StoredPost;
import io.senserank.text.word.Vocabulary;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;

/** Searches a site's posts in memory as Solr would by default, with any lexicon. Thread-safe. */
final class SiteIndex {
  /** More than are aligned in an ordinary search. */
  private static final int KEPT_HITS = 25;

  private final IndexSearcher searcher;
  private final boolean hasBodies;

  SiteIndex(List<Post> posts, Vocabulary vocabulary) {
    searcher =
        PostIndex.of(
            posts.size(),
            i -> PostIndex.document(posts.get(i).title(), posts.get(i).body(), null),
            vocabulary);
    hasBodies = posts.stream().anyMatch(post -> !post.body().isEmpty());
  }

  /** The best hits for the question, but for itself and the hidden posts. */
  Search search(Question question, Comparison comparison, Set<Integer> hidden) throws IOException {
    RankedHits ranked = rank(question.post(), question.place(), comparison, hidden);
    List<Hit> hits = new ArrayList<>();
    for (ScoreDoc hit : ranked.hits()) {
      PostEvidence evidence = hit.score == 1 ? null : ranked.evidence(hit.doc);
      double logit = Search.logit(hit.score);
      // Whatever the weights, an estimate stays below the aligned hits.
      logit -= evidence == null && hit.score < 1 ? Search.CERTAIN : 0;
      hits.add(new Hit(hit.doc, logit, question.cluster().contains(hit.doc), evidence));
    }
    hits.sort(Comparator.comparingDouble(Hit::logit).reversed());
    return new Search(hits.stream().limit(KEPT_HITS).toList());
  }

  /** The search for a post that has this place among the site's, or -1. */
  RankedHits rank(Post post, int place, Comparison comparison, Set<Integer> hidden)
      throws IOException {
    FieldQuery field =
        FieldQuery.of(PostIndex.TITLE, comparison, "")
            .withBody(hasBodies ? new FieldQuery.Body(PostIndex.BODY, TextSource.DOC_VALUES) : null)
            .withQuery(StoredPost.of(post.title(), post.body()));
    int depth = SenseSearch.defaultDepth(comparison);
    PreparedSearch search = new SenseSearch(List.of(field), depth, 0).prepare(searcher, place);
    int[] candidates =
        Arrays.stream(search.candidates(null, depth + 1 + hidden.size()))
            .filter(other -> other != place && !hidden.contains(other))
            .limit(depth)
            .toArray();
    return search.rank(candidates, () -> {});
  }
}
