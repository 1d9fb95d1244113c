package io.senserank.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.senserank.files.Entry;
import io.senserank.files.SolrCollection;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocalSolrTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 2})
  void aHomeKeepsItsDocumentsAcrossRestarts(int shards, @TempDir Path home) throws Exception {
    List<Entry> entries =
        IntStream.range(0, 2500).mapToObj(i -> new Entry("q" + i, "Question " + i)).toList();
    try (LocalSolr solr = LocalSolr.start(home, 0, shards)) {
      assertThat(solr.has("kept")).isFalse();
      Indexer.index(solr.create("kept", Configset.withoutPlugin()), entries);
    }
    try (LocalSolr solr = LocalSolr.start(home, 0, shards);
        SolrCollection kept = new SolrCollection(solr.url(), "kept", null)) {
      assertThat(solr.url()).startsWith("http://127.0.0.1:");
      assertThat(solr.has("kept")).isTrue();
      assertThat(kept.posts("question", null, List.of()))
          .containsExactlyInAnyOrderElementsOf(entries);
      assertThatThrownBy(() -> kept.posts("title", null, List.of()))
          .hasMessageContaining("stored field title");
    }
  }

  @Test
  void aPortInUseIsNamed() throws Exception {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      assertThatThrownBy(() -> LocalSolr.start(null, taken.getLocalPort(), 0))
          .hasMessageStartingWith("cannot listen on port " + taken.getLocalPort());
    }
  }
}
