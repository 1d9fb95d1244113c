package io.senserank.search.candidates;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.Samples;
import io.senserank.SenseRank;
import io.senserank.lexicon.Lexicons;
import io.senserank.search.index.FieldQuery;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WordCacheWarmerTest {
  @Test
  void primesWhenAnIndexHasDoubledAndNeedsNoOpenReader(@TempDir Path folder) throws IOException {
    SenseRank rank =
        SenseRank.of(Lexicons.in(folder).open(Path.of("test-index/format-1/small.lexicon")));
    FieldQuery query = FieldQuery.of("f", rank.comparison(), "car");
    List<Runnable> tasks = new ArrayList<>();
    List<Integer> counts = new ArrayList<>();
    try (Directory directory = new ByteBuffersDirectory();
        IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(rank.analyzer()))) {
      for (int doc = 1; doc <= 3000; doc++) {
        writer.addDocument(rank.fields("f", Samples.QUESTIONS.get(doc % Samples.QUESTIONS.size())));
        if (doc % 600 == 0) {
          try (DirectoryReader reader = DirectoryReader.open(writer)) {
            WordCacheWarmer.offer(reader, query, tasks::add);
          }
          counts.add(tasks.size());
        }
      }
    }
    tasks.forEach(Runnable::run);
    assertThat(counts).containsExactly(0, 1, 1, 2, 2);
  }
}
