package io.senserank.eval.speed;

import io.senserank.local.Configset;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import org.apache.solr.client.solrj.SolrServerException;

/** The Solr on which a benchmark runs. */
interface TimedSolr extends Closeable {
  /** Creates a core, and returns its address. */
  String create(String name, Configset configset) throws IOException, SolrServerException;

  /** The processor time that it has used. */
  Duration cpuTime();

  /** The bytes of heap in use after a full collection. */
  long liveHeap() throws IOException;
}
