package io.senserank.train.measure;

import io.senserank.SenseRank;
import io.senserank.files.Pair;
import io.senserank.search.index.FieldQuery;
import io.senserank.search.rank.SenseSearch;
import io.senserank.similarity.evidence.Feature;
import io.senserank.train.measure.LossTerm.Group;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;

/**
 * Makes searches out of labelled pairs: their texts are the documents, and a text's duplicates are
 * its right answers. A model fitted on the pairs alone never sees an ordinary bad candidate.
 */
final class LabelledSearches {
  private static final String FIELD = "text";
  private static final int RETRIEVED = 50;
  private static final int WRONG_KEPT = 10;
  private static final int RIGHT_KEPT = 4;

  private final SenseRank rank;
  private final Map<String, Set<String>> duplicates = new LinkedHashMap<>();
  private final Map<String, Integer> clusters = new HashMap<>();

  /** Pairs with a label of at least 0.8 are duplicates. */
  LabelledSearches(SenseRank rank, List<Pair> pairs) {
    this.rank = rank;
    for (Pair pair : pairs) {
      Set<String> ofFirst = duplicates.computeIfAbsent(pair.first(), text -> new LinkedHashSet<>());
      Set<String> ofSecond =
          duplicates.computeIfAbsent(pair.second(), text -> new LinkedHashSet<>());
      if (pair.label().orElseThrow() >= 0.8 && !pair.first().equals(pair.second())) {
        ofFirst.add(pair.second());
        ofSecond.add(pair.first());
      }
    }
    duplicates.keySet().forEach(this::markCluster);
  }

  /** Shares pairs out among several forums, so that no text is in two. */
  static Collection<List<Pair>> split(SenseRank rank, List<Pair> pairs, int forums) {
    LabelledSearches joined =
        new LabelledSearches(rank, pairs.stream().map(pair -> pair.withLabel(1)).toList());
    return pairs.stream()
        .collect(Collectors.groupingBy(pair -> joined.clusterOf(pair.first()) % forums))
        .values();
  }

  private void markCluster(String text) {
    int cluster = clusters.size();
    for (Deque<String> open = new ArrayDeque<>(List.of(text)); !open.isEmpty(); ) {
      String next = open.pop();
      if (clusters.putIfAbsent(next, cluster) == null) {
        open.addAll(duplicates.getOrDefault(next, Set.of()));
      }
    }
  }

  /** The hardest candidates for one text of each of up to {@code most} clusters of duplicates. */
  List<Group> searches(int most) throws IOException {
    List<String> texts = List.copyOf(duplicates.keySet());
    List<String> queries = new ArrayList<>(texts);
    Collections.shuffle(queries, new Random(1));
    Set<Integer> asked = new LinkedHashSet<>();
    List<Group> searches = new ArrayList<>();
    try (Directory directory = index(texts);
        DirectoryReader reader = DirectoryReader.open(directory)) {
      IndexSearcher searcher = new IndexSearcher(reader);
      for (String query : queries) {
        Set<String> right = duplicates.getOrDefault(query, Set.of());
        if (searches.size() < most && !right.isEmpty() && asked.add(clusterOf(query))) {
          searches.add(search(query, right, texts, searcher));
        }
      }
    }
    return searches;
  }

  private Group search(String query, Set<String> right, List<String> texts, IndexSearcher searcher)
      throws IOException {
    PairFeatures features = new PairFeatures(rank.comparison(), query);
    Query lexical =
        new SenseSearch(List.of(FieldQuery.of(FIELD, rank.comparison(), query)), RETRIEVED, 0)
            .prepare(searcher, -1)
            .candidateQuery();
    List<Example> wrong = new ArrayList<>();
    for (ScoreDoc hit : searcher.search(lexical, RETRIEVED).scoreDocs) {
      if (clusterOf(texts.get(hit.doc)) != clusterOf(query)) {
        wrong.add(features.of(texts.get(hit.doc)));
      }
    }
    wrong.removeIf(LabelledSearches::isUnlabelledDuplicate);
    wrong.sort(Comparator.comparingDouble(LabelledSearches::hardness).reversed());
    List<Example> candidates =
        new ArrayList<>(right.stream().limit(RIGHT_KEPT).map(features::of).toList());
    List<Double> labels = new ArrayList<>(Collections.nCopies(candidates.size(), 1.0));
    candidates.addAll(wrong.subList(0, Math.min(WRONG_KEPT, wrong.size())));
    labels.addAll(Collections.nCopies(candidates.size() - labels.size(), 0.0));
    return new Group(candidates, labels);
  }

  /** Nobody labels every pair, and calling these wrong would teach that likeness is bad. */
  private static boolean isUnlabelledDuplicate(Example candidate) {
    return candidate.get(Feature.ALIGNED_LESS) > 0.9
        && candidate.get(Feature.REVERSED_POLARITY)
                + candidate.get(Feature.OTHER_QUESTION)
                + candidate.get(Feature.REVERSAL)
            == 0;
  }

  /** Free of any fitted model, so that a fit does not depend on the one before it. */
  private static double hardness(Example candidate) {
    return candidate.get(Feature.SUM_COSINE) + candidate.get(Feature.NEAREST_LESS) / 2;
  }

  private int clusterOf(String text) {
    return clusters.getOrDefault(text, -1);
  }

  /** Without merges, a text's document number is its place in the list. */
  private Directory index(List<String> texts) throws IOException {
    Directory directory = new ByteBuffersDirectory();
    IndexWriterConfig config =
        new IndexWriterConfig(rank.analyzer()).setMergePolicy(NoMergePolicy.INSTANCE);
    try (IndexWriter writer = new IndexWriter(directory, config.setRAMBufferSizeMB(64))) {
      for (String text : texts) {
        writer.addDocument(rank.fields(FIELD, text));
      }
    }
    return directory;
  }
}
