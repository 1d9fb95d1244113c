package io.senserank.solr.version;

import com.codahale.metrics.Counter;
import com.codahale.metrics.Timer;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.solr.core.SolrInfoBean;
import org.apache.solr.metrics.SolrMetricsContext;

/** What a parser has done in one core, for Solr's metrics. */
public final class SenseMetrics {
  private Timer rankings = new Timer();
  private Counter candidates = new Counter();

  /** Publishes them as {@code QUERYPARSER.<scope>.*}. */
  void register(SolrMetricsContext context, String scope, Supplier<Map<String, String>> lexicons) {
    String category = SolrInfoBean.Category.QUERYPARSER.name();
    rankings = context.timer("rankings", category, scope);
    candidates = context.counter("candidates", category, scope);
    context.gauge(lexicons::get, true, "lexicons", category, scope);
  }

  /** Counts one ranking of so many candidates. */
  public void ranked(int count, long nanoseconds) {
    rankings.update(nanoseconds, TimeUnit.NANOSECONDS);
    candidates.inc(count);
  }
}
