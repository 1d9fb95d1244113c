package io.senserank.solr;

import io.senserank.solr.field.CoreLexicons;
import io.senserank.solr.field.LexiconSettings;
import io.senserank.solr.field.WarmingListener;
import io.senserank.solr.query.LikeHandler;
import io.senserank.solr.request.CoreRequests;
import java.util.List;
import org.apache.solr.core.SolrCore;
import org.apache.solr.core.SolrResourceLoader;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.SearchComponent;
import org.apache.solr.util.plugin.SolrCoreAware;

/**
 * Prepares a core as it loads, with no line of configuration. Solr does not give a field type or a
 * parser its core, only a handler or a search component; this one is never asked to search.
 */
final class CoreSetup extends SearchComponent implements SolrCoreAware {
  private final List<LexiconSettings> required;

  private CoreSetup(List<LexiconSettings> required) {
    this.required = required;
  }

  /**
   * Has the loader's core prepared, which a bad lexicon then stops from loading.
   *
   * @return false if the core is already running
   */
  static boolean request(SolrResourceLoader loader, LexiconSettings... required) {
    return loader.addToCoreAware(new CoreSetup(List.of(required)));
  }

  @Override
  public void inform(SolrCore core) {
    required.forEach(CoreLexicons.of(core)::current);
    // Several plugins ask for this, and the first does the rest.
    if (core.getRequestHandler(LikeHandler.PATH) == null) {
      CoreRequests.handler(core, LikeHandler.PATH, LikeHandler.class, any -> new LikeHandler());
      SenseField.typesOf(core).forEach(type -> type.vocabulary(core));
      WarmingListener.addTo(core);
    }
  }

  @Override
  public void prepare(ResponseBuilder search) {}

  @Override
  public void process(ResponseBuilder search) {}

  @Override
  public String getDescription() {
    return "Prepares a core for SenseRank";
  }
}
