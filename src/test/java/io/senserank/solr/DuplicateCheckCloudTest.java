package io.senserank.solr;

import static io.senserank.solr.Poster.GUITAR;
import static io.senserank.solr.Poster.question;
import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.eval.Configset;
import io.senserank.eval.LocalSolr;
import java.io.IOException;
import org.apache.solr.client.solrj.request.CoreAdminRequest;
import org.apache.solr.common.util.NamedList;
import org.junit.jupiter.api.Test;

class DuplicateCheckCloudTest extends DuplicateCheckContract {
  @Override
  LocalSolr start() throws IOException {
    return LocalSolr.cloud(2);
  }

  @Test
  void aQuestionIsStoredUncheckedWhenAnotherShardIsGone() throws Exception {
    Poster broken = new Poster(solr.create("broken", Configset.shipped()));
    NamedList<?> cores = CoreAdminRequest.getStatus(null, solr.client("")).getCoreStatus();
    for (var core : cores) {
      if (core.getKey().startsWith("broken_shard2")) {
        CoreAdminRequest.unloadCore(core.getKey(), solr.client(""));
      }
    }

    NamedList<Object> response = broken.post(question("b", GUITAR));

    assertThat(response.get("duplicateCheck").toString()).contains("unchecked={b=");
    assertThat(broken.get("b").get("question")).isEqualTo(GUITAR);
  }
}
