package io.senserank.solr.version;

import io.opentelemetry.api.common.Attributes;
import java.util.Map;
import org.apache.solr.core.SolrInfoBean;
import org.apache.solr.metrics.SolrMetricsContext;
import org.apache.solr.search.QParserPlugin;
import org.jspecify.annotations.Nullable;

/** A parser that publishes its {@link SenseMetrics}. */
public abstract class MetricsQParserPlugin extends QParserPlugin implements SolrInfoBean {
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
  public String getDescription() {
    return "SenseRank's parser " + name;
  }

  @Override
  public Category getCategory() {
    return Category.QUERY;
  }

  @Override
  public void initializeMetrics(SolrMetricsContext parent, Attributes core) {
    context = parent.getChildContext(this);
    metrics.register(context, core.toBuilder().put("parser", name).build(), this::lexiconVersions);
  }

  @Override
  public @Nullable SolrMetricsContext getSolrMetricsContext() {
    return context;
  }

  @Override
  public void close() {
    metrics.close();
  }
}
