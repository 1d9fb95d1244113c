package io.senserank.search.candidates;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.Post;
import io.senserank.SenseRank;
import io.senserank.search.index.FieldQuery;
import io.senserank.search.index.TextSource;
import java.io.IOException;
import java.util.List;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.junit.jupiter.api.Test;

class CacheWarmerTest {
  @Test
  void readsEachPostAndLooksUpEachContentWordOfTheTitlesOnceUntilItIsStopped() throws IOException {
    SenseRank rank = SenseRank.bundled();
    try (Directory directory = new ByteBuffersDirectory();
        IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(rank.analyzer()))) {
      writer.addDocument(rank.fields("title", "the zebra and the printer"));
      writer.commit();
      writer.addDocument(
          rank.fields("title", "body", new Post("a printer with a violin", "It is loud.")));
      writer.addDocument(rank.fields("other", "volcano"));
      try (DirectoryReader reader = DirectoryReader.open(writer)) {
        List<FieldQuery> fields =
            List.of(
                FieldQuery.of("title", rank.comparison(), "")
                    .withBody(new FieldQuery.Body("body", TextSource.DOC_VALUES)));
        assertThat(CacheWarmer.warm(reader, fields, () -> false))
            .isEqualTo(new CacheWarmer.Warmed(3, 2));
        assertThat(CacheWarmer.warm(reader, fields, () -> true).posts()).isZero();
      }
    }
  }
}
