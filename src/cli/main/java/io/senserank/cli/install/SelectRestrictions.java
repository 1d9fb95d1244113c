package io.senserank.cli.install;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.solr.core.InitParams;
import org.apache.solr.core.PluginInfo;

/** Finds what may hide documents or fields from a handler's clients, which a new handler lacks. */
record SelectRestrictions(JsonNode config) {
  /** The first restriction on {@code /select} or the default handler, in words. */
  Optional<String> onSelect() {
    return config.path("requestHandler").properties().stream()
        .filter(
            handler ->
                handler.getKey().equals("/select")
                    || handler.getValue().path("default").asBoolean())
        .flatMap(handler -> on(handler.getKey()).stream())
        .findFirst();
  }

  /** The first restriction on a handler, in words. */
  Optional<String> on(String path) {
    JsonNode handler = config.path("requestHandler").path(path);
    return Streams.concat(
            parameters(handler).map(kind -> path + " has " + kind),
            Streams.stream(config.path("initParams"))
                .filter(initParams -> applies(initParams, path, handler))
                .flatMap(SelectRestrictions::parameters)
                .map(kind -> path + " gets " + kind + " from <initParams>"),
            foreignCode(handler).map(name -> path + " runs " + name))
        .findFirst();
  }

  private static Stream<String> parameters(JsonNode element) {
    return Stream.concat(
        Stream.of("appends", "invariants", "useParams").filter(element::hasNonNull),
        Stream.of("fq", "useParams")
            .filter(element.path("defaults")::has)
            .map(name -> "a default " + name));
  }

  private static boolean applies(JsonNode initParams, String path, JsonNode handler) {
    PluginInfo paths =
        new PluginInfo(InitParams.TYPE, Map.of("path", initParams.path("path").asText()));
    List<String> named =
        Splitter.on(',')
            .trimResults()
            .omitEmptyStrings()
            .splitToList(handler.path("initParams").asText());
    return new InitParams(paths).matchPath(path)
        || named.contains(initParams.path("name").asText());
  }

  /** A site's own handler or search component may filter in any way. */
  private Stream<String> foreignCode(JsonNode handler) {
    Stream<JsonNode> components =
        Stream.of("first-components", "components", "last-components")
            .flatMap(list -> Streams.stream(handler.path(list)))
            .map(name -> config.path("searchComponent").path(name.asText()));
    return Stream.concat(Stream.of(handler), components)
        .map(plugin -> plugin.path("class").asText("solr."))
        .filter(
            name ->
                !name.matches(
                    "(solr|org\\.apache\\.solr|(senserank:)?io\\.senserank\\.solr)\\..*"));
  }
}
