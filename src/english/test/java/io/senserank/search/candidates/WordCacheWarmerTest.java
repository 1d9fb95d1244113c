package io.senserank.search.candidates;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.SenseRank;
import io.senserank.text.word.Vocabulary;
import java.io.IOException;
import java.util.List;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.junit.jupiter.api.Test;

class WordCacheWarmerTest {
  @Test
  void looksUpEachContentWordOfTheNamedFieldsOnce() throws IOException {
    SenseRank rank = SenseRank.bundled();
    try (Directory directory = new ByteBuffersDirectory();
        IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(rank.analyzer()))) {
      writer.addDocument(rank.fields("title", "the zebra and the printer"));
      writer.commit();
      writer.addDocument(rank.fields("body", "a printer with a violin"));
      writer.addDocument(rank.fields("other", "volcano"));
      try (DirectoryReader reader = DirectoryReader.open(writer)) {
        Vocabulary words = rank.comparison().ofText();
        assertThat(WordCacheWarmer.warm(reader, List.of("title", "body"), words)).isEqualTo(3);
      }
    }
  }
}
