package io.senserank.solr.version;

import io.opentelemetry.api.common.Attributes;
import io.opentelemetry.api.metrics.DoubleHistogram;
import io.opentelemetry.api.metrics.LongCounter;
import io.opentelemetry.api.metrics.ObservableLongGauge;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.solr.metrics.SolrMetricsContext;
import org.apache.solr.metrics.otel.OtelUnit;
import org.jspecify.annotations.Nullable;

/** What a parser has done in one core, for Solr's metrics. */
public final class SenseMetrics {
  private record Instruments(
      DoubleHistogram rankings,
      LongCounter candidates,
      ObservableLongGauge lexicons,
      Attributes labels) {}

  private volatile @Nullable Instruments instruments;

  /** Publishes them as {@code solr_core_sense_*}. */
  void register(
      SolrMetricsContext context, Attributes labels, Supplier<Map<String, String>> lexicons) {
    close();
    instruments =
        new Instruments(
            context.doubleHistogram(
                "solr_core_sense_rankings",
                "Time to find and rank candidates",
                OtelUnit.MILLISECONDS),
            context.longCounter("solr_core_sense_candidates", "Documents scored"),
            context.observableLongGauge(
                "solr_core_sense_lexicons",
                "The version of each field type's lexicon",
                gauge ->
                    lexicons
                        .get()
                        .forEach(
                            (type, version) ->
                                gauge.record(
                                    1,
                                    labels.toBuilder()
                                        .put("field_type", type)
                                        .put("version", version)
                                        .build()))),
            labels);
  }

  /** Counts one ranking of so many candidates. */
  public void ranked(int count, long nanoseconds) {
    Instruments published = instruments;
    if (published != null) {
      published.rankings.record(nanoseconds / 1e6, published.labels);
      published.candidates.add(count, published.labels);
    }
  }

  /** The gauge would otherwise keep a closed core in memory. */
  void close() {
    Instruments published = instruments;
    if (published != null) {
      published.lexicons.close();
    }
  }
}
