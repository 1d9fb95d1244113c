package io.senserank.local;

import static java.util.Map.entry;

import com.google.common.collect.ImmutableList;
import com.google.common.io.Resources;
import io.senserank.text.word.Vocabulary;
import java.io.IOException;
import java.net.URI;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.apache.commons.lang3.StringUtils;
import org.apache.solr.common.util.Utils;
import org.eclipse.jetty.http.MimeTypes;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.handler.AbstractHandler;

/**
 * Serves the page on which to try a core out, at the root of a {@link LocalSolr}'s address. Until
 * it is {@linkplain #open opened}, it answers HTTP 503 in place of the handlers that give verdicts:
 * a half-loaded index would call an old question new.
 */
public final class Page extends AbstractHandler {
  private static final ImmutableList<String> FILES =
      ImmutableList.of(
          "index.html",
          "theme.css",
          "page.css",
          "page.js",
          "solr.js",
          "results.js",
          "alignment.js",
          "dom.js",
          "icon.svg");
  private static final String SETTINGS = "/settings.json";
  private static final byte[] LOADING =
      Utils.toJSON(Map.of("error", Map.of("code", 503, "msg", "the questions are still loading")));

  private final String core;
  private final Set<String> closedWhileLoading;
  private final Map<String, byte[]> files = new ConcurrentHashMap<>();

  /** The page for a core that has, or will have, the shipped schema and a {@link KeywordField}. */
  public Page(String core) throws IOException {
    this.core = core;
    closedWhileLoading =
        Set.of(SETTINGS, "/solr/" + core + "/similar", "/solr/" + core + "/duplicates");
    for (String name : FILES) {
      files.put(
          "/" + name, Resources.toByteArray(Resources.getResource(Page.class, "page/" + name)));
    }
  }

  /**
   * Says that the core is loaded, and returns the page's address.
   *
   * @param wholePostField the field in which BM25 searches titles and bodies together
   */
  public String open(LocalSolr solr, String wholePostField) {
    Vocabulary words = solr.vocabulary(core, Indexer.QUESTION);
    Map<String, Object> settings =
        Map.ofEntries(
            entry("core", core),
            entry("titleField", KeywordField.NAME),
            entry("wholePostField", wholePostField),
            entry("language", words.language()),
            entry("languages", words.lexicon().manifest().languages()));
    files.put(SETTINGS, Utils.toJSON(settings));
    return URI.create(solr.url()).resolve("/").toString();
  }

  @Override
  public void handle(
      String path, Request base, HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    String name = path.equals("/") ? "/index.html" : path;
    boolean loading = !files.containsKey(SETTINGS);
    byte[] content = files.get(name);
    if (loading && closedWhileLoading.contains(StringUtils.stripEnd(path, "/"))) {
      response.setStatus(HttpServletResponse.SC_SERVICE_UNAVAILABLE);
      response.setHeader("Retry-After", "2");
      answer("application/json", LOADING, base, response);
    } else if (content != null) {
      answer(MimeTypes.getDefaultMimeByExtension(name), content, base, response);
    }
  }

  private static void answer(
      String type, byte[] content, Request base, HttpServletResponse response) throws IOException {
    response.setContentType(type + ";charset=utf-8");
    response.setHeader("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'");
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("Cache-Control", "no-cache");
    response.getOutputStream().write(content);
    base.setHandled(true);
  }
}
