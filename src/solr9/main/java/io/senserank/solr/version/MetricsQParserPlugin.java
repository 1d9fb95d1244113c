package io.senserank.solr.version;

import java.util.Map;
import org.apache.solr.metrics.SolrMetricsContext;
import org.apache.solr.search.QParserPlugin;
import org.jspecify.annotations.Nullable;

/** A parser that publishes its {@link SenseMetrics}. */
public abstract class MetricsQParserPlugin extends QParserPlugin {
  protected final SenseMetrics metrics;

  private final String name;
  private @Nullable SolrMetricsContext context;

  protected MetricsQParserPlugin(String name) {
    SupportedSolr.check();
    this.name = name;
    metrics = new SenseMetrics();
  }

  /** The version of each field type's lexicon in the parser's core. */
  protected abstract Map<String, String> lexiconVersions();

  @Override
  public String getName() {
    return name;
  }

  @Override
  public void initializeMetrics(SolrMetricsContext parent, String scope) {
    context = parent.getChildContext(this);
    metrics.register(context, scope, this::lexiconVersions);
  }

  @Override
  public @Nullable SolrMetricsContext getSolrMetricsContext() {
    return context;
  }
}
