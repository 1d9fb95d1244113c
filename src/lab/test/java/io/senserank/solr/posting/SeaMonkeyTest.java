package io.senserank.solr.posting;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import io.senserank.SharedData;
import io.senserank.files.Entry;
import io.senserank.files.TextFile;
import io.senserank.local.Configset;
import io.senserank.local.Indexer;
import io.senserank.local.LocalSolr;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Posts a real bug tracker's reports one by one, in the order of their ids. */
@Tag("long")
class SeaMonkeyTest {
  @Test
  void marksKnownDuplicatesAndFourShardsMostlyAgreeWithOne() throws Exception {
    Path folder = SharedData.path("data/posts/train/seamonkey");
    List<Entry> bugs = new ArrayList<>(TextFile.read(folder.resolve("corpus.jsonl")));
    bugs.addAll(TextFile.read(folder.resolve("queries.jsonl")));
    bugs.sort(Comparator.comparing(bug -> Long.parseLong(bug.id())));
    MutableGraph<String> duplicates = GraphBuilder.undirected().build();
    bugs.forEach(bug -> duplicates.addNode(bug.id()));
    for (String line : Files.readAllLines(folder.resolve("qrels.tsv"))) {
      String[] pair = line.split("\t", -1);
      duplicates.putEdge(pair[0], pair[1]);
    }

    Map<String, Object> one;
    Map<String, Object> four;
    try (LocalSolr solr = LocalSolr.standalone()) {
      one = marks(solr, bugs);
    }
    try (LocalSolr solr = LocalSolr.cloud(4)) {
      four = marks(solr, bugs);
    }

    Set<String> right = right(one, duplicates);
    int differing = Sets.symmetricDifference(one.keySet(), four.keySet()).size();
    System.out.printf(
        "Of %d posts, one shard marks %d, %d rightly; four mark %d, %d rightly. %d verdicts agree,"
            + " and %d marks are the same.%n",
        bugs.size(),
        one.size(),
        right.size(),
        four.size(),
        right(four, duplicates).size(),
        bugs.size() - differing,
        Sets.intersection(one.entrySet(), four.entrySet()).size());
    assertThat(right).hasSizeGreaterThanOrEqualTo(10);
    assertThat((double) right.size() / one.size()).isGreaterThanOrEqualTo(0.4);
    assertThat(differing).isLessThan(bugs.size() / 20);
  }

  /** Each marked post's original. */
  private static Map<String, Object> marks(LocalSolr solr, List<Entry> bugs) throws Exception {
    Poster tracker = new Poster(solr.create("bugs", Configset.shipped()));
    Map<String, Object> marks = new HashMap<>();
    for (Entry bug : bugs) {
      if (tracker.post(Indexer.document(bug)).get("duplicateCheck") instanceof Map<?, ?> report) {
        assertThat(report.get("unchecked")).isNull();
        if (report.containsKey("marked")) {
          marks.put(bug.id(), tracker.originalOf(bug.id()));
        }
      }
    }
    return marks;
  }

  /** A mark is right if the tracker's own marks join the two posts. */
  private static Set<String> right(Map<String, Object> marks, MutableGraph<String> duplicates) {
    return Sets.filter(
        marks.keySet(), id -> Graphs.reachableNodes(duplicates, id).contains(marks.get(id)));
  }
}
