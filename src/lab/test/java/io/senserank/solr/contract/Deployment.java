package io.senserank.solr.contract;

import io.senserank.solr.Endpoint;
import io.senserank.solr.Forum;
import java.util.List;
import java.util.Map;

/** A running Solr for the contract tests, each of which must hold standalone and in SolrCloud. */
public interface Deployment {
  /** Filled by {@link Forum#fill}, and never changed. */
  Endpoint forum();

  /** Has the same configuration. A test that writes to it empties it first. */
  Endpoint scratch();

  int shards();

  /** The scratch collection with only these documents. */
  default Endpoint holding(Object... documents) {
    scratch().update(Map.of("delete", Map.of("query", "*:*"))).ok();
    scratch().update(List.of(documents)).ok();
    return scratch();
  }
}
