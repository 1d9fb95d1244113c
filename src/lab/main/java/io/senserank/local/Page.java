package io.senserank.local;

import com.google.common.io.Resources;
import io.senserank.text.word.Vocabulary;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.apache.solr.common.util.Utils;
import org.eclipse.jetty.http.MimeTypes;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.handler.AbstractHandler;

/** Serves the page on which to try a core out, at the root of a {@link LocalSolr}'s address. */
public final class Page extends AbstractHandler {
  private static final List<String> FILES =
      List.of("index.html", "page.css", "page.js", "alignment.js", "dom.js", "icon.svg");

  private final Map<String, byte[]> files = new HashMap<>();

  private Page(String core, Vocabulary words) throws IOException {
    for (String name : FILES) {
      files.put(
          "/" + name, Resources.toByteArray(Resources.getResource(Page.class, "page/" + name)));
    }
    Map<String, Object> settings =
        Map.of(
            "core",
            core,
            "keywordField",
            KeywordField.NAME,
            "language",
            words.language(),
            "languages",
            words.lexicon().manifest().languages());
    files.put("/settings.json", Utils.toJSON(settings));
  }

  /** The page for a core that has the shipped schema and a {@link KeywordField}. */
  public static Page of(LocalSolr solr, String core) throws IOException {
    return new Page(core, solr.vocabulary(core, Indexer.QUESTION));
  }

  @Override
  public void handle(
      String path, Request base, HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    String name = path.equals("/") ? "/index.html" : path;
    byte[] content = files.get(name);
    if (content != null) {
      response.setContentType(MimeTypes.getDefaultMimeByExtension(name) + ";charset=utf-8");
      response.setHeader("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'");
      response.setHeader("X-Content-Type-Options", "nosniff");
      response.setHeader("Cache-Control", "no-cache");
      response.getOutputStream().write(content);
      base.setHandled(true);
    }
  }
}
