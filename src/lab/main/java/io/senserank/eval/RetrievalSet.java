package io.senserank.eval;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import io.senserank.files.Entry;
import io.senserank.files.Pair;
import io.senserank.files.PairFile;
import io.senserank.files.TextFile;
import io.senserank.files.UserFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Documents, and the queries for which some of them are known to be relevant. */
public record RetrievalSet(List<Entry> corpus, List<Query> queries) {
  public record Query(String text, Set<String> relevant) {}

  public static RetrievalSet read(Path folder, int mostQueries) throws IOException {
    UserFile qrels = new UserFile(folder.resolve("qrels.tsv"));
    SetMultimap<String, String> relevant = HashMultimap.create();
    for (Pair pair : PairFile.read(qrels)) {
      relevant.put(pair.first(), pair.second());
    }
    List<Query> queries =
        texts(folder, "queries.tsv").stream()
            .filter(query -> relevant.containsKey(query.id()))
            .limit(mostQueries)
            .map(query -> new Query(query.text(), Set.copyOf(relevant.get(query.id()))))
            .toList();
    if (queries.isEmpty()) {
      throw qrels.problem("names none of the queries in queries.tsv");
    }
    return new RetrievalSet(texts(folder, "corpus.tsv"), queries);
  }

  public RetrievalSet withDistractors(List<Entry> others) {
    Stream<Entry> renamed = others.stream().map(e -> new Entry("distractor-" + e.id(), e.text()));
    return new RetrievalSet(Stream.concat(corpus.stream(), renamed).toList(), queries);
  }

  public List<String> queryTexts() {
    return queries.stream().map(Query::text).toList();
  }

  private static List<Entry> texts(Path folder, String name) throws IOException {
    return TextFile.read(new UserFile(folder.resolve(name)), new TextFile.Columns("2", null, "1"));
  }
}
