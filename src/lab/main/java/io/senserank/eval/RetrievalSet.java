package io.senserank.eval;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.SetMultimap;
import io.senserank.Post;
import io.senserank.files.Entry;
import io.senserank.files.Pair;
import io.senserank.files.PairFile;
import io.senserank.files.TextFile;
import io.senserank.files.TextFile.Columns;
import io.senserank.files.UserFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Documents, and the queries for which some of them are known to be relevant. */
public record RetrievalSet(List<Entry> corpus, List<Query> queries) {
  public record Query(String id, Post post, Set<String> relevant) {}

  public static RetrievalSet read(Path folder, int mostQueries) throws IOException {
    UserFile qrels = new UserFile(folder.resolve("qrels.tsv"));
    SetMultimap<String, String> relevant = HashMultimap.create();
    for (Pair pair : PairFile.read(qrels)) {
      relevant.put(pair.first(), pair.second());
    }
    List<Query> queries =
        texts(folder, "queries").stream()
            .filter(query -> relevant.containsKey(query.id()))
            .limit(mostQueries)
            .map(query -> new Query(query.id(), query.post(), Set.copyOf(relevant.get(query.id()))))
            .toList();
    if (queries.isEmpty()) {
      throw qrels.problem("names none of the set's queries");
    }
    return new RetrievalSet(texts(folder, "corpus"), queries);
  }

  public RetrievalSet withDistractors(List<Entry> others) {
    Stream<Entry> renamed = others.stream().map(e -> new Entry("distractor-" + e.id(), e.post()));
    return new RetrievalSet(Stream.concat(corpus.stream(), renamed).toList(), queries);
  }

  /** Whether its documents are posts with bodies, and not single lines. */
  public boolean hasBodies() {
    return corpus.stream().anyMatch(entry -> !entry.post().body().isEmpty());
  }

  /** The posts that are searched. */
  public List<Post> documents() {
    return Lists.transform(corpus, Entry::post);
  }

  /** The posts that are asked. */
  public List<Post> questions() {
    return Lists.transform(queries, Query::post);
  }

  private static List<Entry> texts(Path folder, String name) throws IOException {
    Path posts = folder.resolve(name + ".jsonl");
    return Files.exists(posts)
        ? TextFile.read(posts)
        : TextFile.read(new UserFile(folder.resolve(name + ".tsv")), new Columns("2", null, "1"));
  }
}
