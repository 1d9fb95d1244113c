package io.senserank.solr.field;

import io.senserank.search.candidates.CacheWarmer;
import io.senserank.solr.SenseField;
import io.senserank.solr.SenseRerankQParserPlugin;
import io.senserank.solr.request.CoreRequests;
import io.senserank.solr.request.Requests;
import io.senserank.text.word.Vocabulary;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.solr.core.RequestParams;
import org.apache.solr.core.SolrCore;
import org.apache.solr.handler.RequestHandlerBase;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.security.AuthorizationContext;

/**
 * Shows and switches a collection's lexicons. Every core that uses the plugin has this handler.
 *
 * <pre>
 * GET  /config/lexicons
 * POST /config/lexicons {"file": "site-2.lexicon", "names": ["sense_en"]}
 * </pre>
 */
final class LexiconHandler extends RequestHandlerBase {
  static final String PATH = "/config/lexicons";

  /** Asks a core to open the files of the switch that is under way, and to describe those. */
  static final String NEXT = "next";

  /** The response's key. */
  static final String LEXICONS = "lexicons";

  private final SolrCore core;
  private final CoreLexicons lexicons;

  private LexiconHandler(SolrCore core) {
    this.core = core;
    lexicons = new CoreLexicons(core);
  }

  static LexiconHandler of(SolrCore core) {
    return CoreRequests.handler(core, PATH, LexiconHandler.class, LexiconHandler::new);
  }

  CoreLexicons lexicons() {
    return lexicons;
  }

  @Override
  public void handleRequestBody(SolrQueryRequest request, SolrQueryResponse response)
      throws IOException {
    response.setHttpCaching(false);
    // Only a body can name a file, so no parameter of a search can, not even through shards.qt.
    if (Requests.hasBody(request)) {
      synchronized (this) {
        new LexiconSwitch(request, this).run(response);
      }
    } else {
      boolean next = request.getParams().getBool(NEXT, false);
      response.add(LEXICONS, next ? openNext() : describeCurrent());
    }
  }

  /** The settings of each field type, and then the reranker's. */
  List<LexiconSettings> settings() {
    return Stream.concat(
            SenseField.typesOf(core).stream().map(SenseField::settings),
            Stream.of(SenseRerankQParserPlugin.settingsOf(core)))
        .toList();
  }

  /** The file and version for each name. */
  Map<String, Map<String, String>> describeCurrent() {
    SenseField.typesOf(core).forEach(type -> type.vocabulary(core));
    RequestParams params = core.getSolrConfig().getRequestParams();
    Map<String, String> versions = lexicons.versions();
    Map<String, Map<String, String>> described = new TreeMap<>();
    for (LexiconSettings settings : settings()) {
      String version = versions.get(settings.name());
      if (version != null) {
        described.put(settings.name(), describe(SwitchParams.fileInUse(params, settings), version));
      }
    }
    return described;
  }

  /** The same for the switch that is under way, once its lexicons are ready to serve. */
  Map<String, Map<String, String>> openNext() throws IOException {
    RequestParams params = core.getSolrConfig().getRequestParams();
    Map<String, Map<String, String>> described = new TreeMap<>();
    for (LexiconSettings settings : settings()) {
      String file = SwitchParams.nextFile(params, settings);
      Vocabulary next = lexicons.openNext(settings);
      if (file != null && next != null) {
        warm(settings, next);
        described.put(settings.name(), describe(file, CoreLexicons.versionOf(next)));
      }
    }
    return described;
  }

  private void warm(LexiconSettings settings, Vocabulary next) throws IOException {
    core.withSearcher(
        searcher ->
            CacheWarmer.warm(
                searcher.getIndexReader(),
                WarmingListener.searchedFields(
                    searcher, type -> type.settings().equals(settings) ? next : null),
                core::isClosed));
  }

  private static Map<String, String> describe(String file, String version) {
    return new TreeMap<>(Map.of("file", file, "version", version));
  }

  @Override
  public Name getPermissionName(AuthorizationContext context) {
    return context.getHttpMethod().equals("GET") ? Name.CONFIG_READ_PERM : Name.CONFIG_EDIT_PERM;
  }

  @Override
  public String getDescription() {
    return "Shows and switches SenseRank's lexicons";
  }
}
