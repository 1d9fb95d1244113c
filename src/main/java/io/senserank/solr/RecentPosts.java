package io.senserank.solr;

import io.senserank.search.Gist;
import io.senserank.similarity.Comparison;
import io.senserank.similarity.TextScorer;
import io.senserank.solr.Post.Hit;
import io.senserank.solr.Posts.Criteria;
import io.senserank.text.Passage;
import io.senserank.text.StoredText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.lucene.util.BytesRef;

/** Posts that no searcher sees yet, searched one by one in memory. Thread-safe. */
final class RecentPosts {
  private static final long MOST_CHARACTERS = 4_000_000;

  private record Entry(Post post, List<BytesRef> stored, Gist gist) {
    long characters() {
      return post.texts().stream().mapToLong(String::length).sum();
    }
  }

  private record Candidate(Entry entry, float closeness) {}

  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final int mostPosts;
  private long characters;

  RecentPosts(int mostPosts) {
    this.mostPosts = mostPosts;
  }

  /** Adds a post, in place of any with its id. */
  void put(Post post, Comparison comparison) {
    Entry entry = analyse(post, comparison);
    synchronized (this) {
      remove(post.id());
      entries.put(post.id(), entry);
      characters += entry.characters();
    }
  }

  synchronized void remove(String id) {
    Entry removed = entries.remove(id);
    characters -= removed == null ? 0 : removed.characters();
  }

  synchronized Optional<Post> find(String id) {
    return Optional.ofNullable(entries.get(id)).map(Entry::post);
  }

  synchronized boolean isOverfull() {
    return entries.size() > mostPosts || characters > MOST_CHARACTERS;
  }

  /** Forgets the earliest posts until it is no longer overfull. */
  synchronized void trim() {
    for (Iterator<Entry> earliest = entries.values().iterator(); isOverfull(); earliest.remove()) {
      characters -= earliest.next().characters();
    }
  }

  /** See {@link Posts#originalsOf}. The candidates are the closest by their gists. */
  List<Hit> originalsOf(Post post, Criteria criteria, Comparison comparison) {
    Entry query = analyse(post.withTexts(post.queries()), comparison);
    List<Candidate> candidates = closeTo(query, Gist.leastCloseness(criteria.minScore()));
    if (candidates.isEmpty()) {
      return List.of();
    }
    List<TextScorer> scorers = query.stored.stream().map(comparison::against).toList();
    return candidates.stream()
        .sorted(Comparator.comparingDouble(candidate -> -candidate.closeness))
        .limit(criteria.depth())
        .map(candidate -> new Hit(candidate.entry.post, best(scorers, candidate.entry)))
        .filter(hit -> hit.score() >= criteria.minScore())
        .toList();
  }

  private synchronized List<Candidate> closeTo(Entry query, float least) {
    List<Candidate> candidates = new ArrayList<>();
    for (Entry entry : entries.values()) {
      float closeness = query.gist.closeness(entry.gist);
      if (closeness >= least && query.post.mayPointTo(entry.post)) {
        candidates.add(new Candidate(entry, closeness));
      }
    }
    return candidates;
  }

  private static float best(List<TextScorer> scorers, Entry entry) {
    float best = 0;
    for (TextScorer scorer : scorers) {
      for (BytesRef text : entry.stored) {
        best = Math.max(best, scorer.score(text));
      }
    }
    return best;
  }

  private static Entry analyse(Post post, Comparison comparison) {
    List<BytesRef> stored = post.texts().stream().map(StoredText::of).toList();
    List<Passage> passages = new ArrayList<>();
    stored.forEach(text -> passages.addAll(Passage.allOf(text, comparison.ofText())));
    return new Entry(post, stored, new Gist(passages));
  }
}
