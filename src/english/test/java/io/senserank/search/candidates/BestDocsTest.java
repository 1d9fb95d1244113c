package io.senserank.search.candidates;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.Samples;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.QueryBuilder;
import org.junit.jupiter.api.Test;

class BestDocsTest {
  @Test
  @SuppressWarnings("deprecation") // One collector, as in the product.
  void collectsWhatLuceneWouldAmongManyEqualScores() throws IOException {
    Random random = new Random(3);
    IndexWriterConfig config = new IndexWriterConfig(Samples.RANK.analyzer());
    try (Directory directory = new ByteBuffersDirectory();
        IndexWriter writer = new IndexWriter(directory, config.setMaxBufferedDocs(1500))) {
      for (int doc = 0; doc < 4000; doc++) {
        writer.addDocument(Samples.RANK.fields("f", Samples.text(random)));
      }
      try (DirectoryReader reader = DirectoryReader.open(writer)) {
        IndexSearcher searcher = new IndexSearcher(reader);
        for (int round = 0; round < 100; round++) {
          Query query =
              new QueryBuilder(Samples.RANK.analyzer())
                  .createBooleanQuery("f", Samples.text(random));
          int count = 1 + random.nextInt(150);
          BestDocs best = new BestDocs(count, /* seeAll= */ round % 4 == 0);
          searcher.search(query, best);
          assertThat(best.docs())
              .containsExactlyInAnyOrder(
                  Arrays.stream(searcher.search(query, count).scoreDocs)
                      .mapToInt(hit -> hit.doc)
                      .toArray());
        }
      }
    }
  }
}
