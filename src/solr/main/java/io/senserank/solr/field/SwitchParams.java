package io.senserank.solr.field;

import java.util.Map;
import java.util.UUID;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.core.PluginInfo;
import org.apache.solr.core.RequestParams;
import org.jspecify.annotations.Nullable;

/**
 * How a switch of lexicon is kept in {@code params.json}. Solr saves that file with the
 * configuration and hands it to every replica, and needs no reload to do so.
 */
final class SwitchParams {
  /** The parameter set of a switch that is under way: the new file for each name. */
  static final String NEXT = "senserank_next_lexicons";

  private static final String PREFIX = "senserank_lexicon_";

  /**
   * A finished switch.
   *
   * @param id tells two switches to one file apart
   */
  record Switch(String file, String version, String id) {}

  private SwitchParams() {}

  /** The last switch; null if there was none, or the configured file has changed since. */
  static @Nullable Switch last(RequestParams params, LexiconSettings settings) {
    SolrParams set = params.getParams(PREFIX + settings.name(), PluginInfo.DEFAULTS);
    return set == null || !settings.file().equals(set.get("replaces"))
        ? null
        : new Switch(set.get("file", ""), set.get("version", ""), set.get("id", ""));
  }

  static String fileInUse(RequestParams params, LexiconSettings settings) {
    Switch last = last(params, settings);
    return last == null ? settings.file() : last.file();
  }

  /** The file of the switch that is under way, if there is one. */
  static @Nullable String nextFile(RequestParams params, LexiconSettings settings) {
    SolrParams set = params.getParams(NEXT, PluginInfo.DEFAULTS);
    return set == null ? null : set.get(settings.name());
  }

  /** The parameter set, under its name, that records a switch. */
  static Map<String, Object> record(LexiconSettings settings, String file, String version) {
    String id = UUID.randomUUID().toString();
    return Map.of(
        PREFIX + settings.name(),
        Map.of("replaces", settings.file(), "file", file, "version", version, "id", id));
  }
}
