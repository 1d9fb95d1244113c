package io.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.local.Configset;
import io.senserank.local.LocalSolr;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * While a core reloads, Solr can apply an atomic update to nothing, so that a document loses its
 * text. The posting check must not make that more frequent.
 */
@Tag("long")
class ReloadRaceTest {
  private static final int RELOADS = Integer.getInteger("senserank.race.reloads", 40);

  @Test
  void theCheckLosesNoMoreThanAStockSolr() throws Exception {
    try (LocalSolr solr = LocalSolr.standalone()) {
      long stock = losses(solr, "stock", Configset.withoutPlugin(), "/update");
      long checked =
          losses(solr, "checked", Configset.shipped(), "/update?processor=check-duplicates");

      // Both are counts of rare events, so this allows three standard deviations.
      assertThat((double) checked)
          .isLessThanOrEqualTo(stock + 3 * Math.sqrt((double) stock + checked));
    }
  }

  private static long losses(LocalSolr solr, String name, Configset configset, String path)
      throws Exception {
    solr.create(name, configset);
    Endpoint core = new Endpoint(solr.url() + "/" + name);
    AtomicInteger ids = new AtomicInteger();
    try (Load load = new Load()) {
      load.repeat(
          7,
          random -> {
            String id = "q" + ids.getAndIncrement();
            core.post(path, List.of(Map.of("id", id, "question", "Why is order " + id + " late?")))
                .ok();
            core.post(path, List.of(Map.of("id", id, "votes_i", Map.of("inc", 1)))).ok();
          });
      for (int i = 0; i < RELOADS; i++) {
        long steps = load.steps();
        load.runUntil(() -> load.steps() > steps + 20);
        solr.reload(name);
      }
    }
    core.update(List.of()).ok();
    long lost = ids.get() - core.select("q=question:late").found();
    System.out.printf(
        "%s: %d of %d documents lost their text in %d reloads%n", name, lost, ids.get(), RELOADS);
    return lost;
  }
}
