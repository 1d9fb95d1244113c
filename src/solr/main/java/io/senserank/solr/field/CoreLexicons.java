package io.senserank.solr.field;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.senserank.text.word.Vocabulary;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.solr.common.SolrException;
import org.apache.solr.core.RequestParams;
import org.apache.solr.core.SolrCore;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The lexicons that one core uses. They follow each {@link LexiconSwitch}. Thread-safe. */
public final class CoreLexicons {
  private static final Logger LOG = LoggerFactory.getLogger(CoreLexicons.class);

  /** Longer than a search should take. */
  private static final Duration SPARE_TIME = Duration.ofMinutes(2);

  /** What is in use under the parameter sets {@code params}. */
  private record InUse(
      Vocabulary vocabulary, RequestParams params, SwitchParams.@Nullable Switch last) {}

  private record Version(LexiconSettings settings, String version) {}

  private final SolrCore core;
  private final Map<LexiconSettings, InUse> inUse = new ConcurrentHashMap<>();

  /** The next lexicon and the last, for searches from nodes that switch earlier or later. */
  private final Cache<Version, Vocabulary> spare =
      Caffeine.newBuilder().expireAfterWrite(SPARE_TIME).executor(Runnable::run).build();

  CoreLexicons(SolrCore core) {
    this.core = core;
  }

  /** The core's own. */
  public static CoreLexicons of(SolrCore core) {
    return LexiconHandler.of(core).lexicons();
  }

  /** The version of a vocabulary's lexicon. */
  public static String versionOf(Vocabulary vocabulary) {
    return vocabulary.lexicon().manifest().version();
  }

  /** The vocabulary that new requests use. The first call opens it. */
  public Vocabulary current(LexiconSettings settings) {
    InUse known = inUse.get(settings);
    return known != null && known.params() == params() ? known.vocabulary() : update(settings);
  }

  /** The vocabulary of this version, if the core uses it, just did, or is about to. */
  @Nullable Vocabulary withVersion(LexiconSettings settings, String version) {
    Vocabulary current = current(settings);
    if (versionOf(current).equals(version)) {
      return current;
    }
    Version key = new Version(settings, version);
    if (spare.getIfPresent(key) == null) {
      openNext(settings);
    }
    return spare.getIfPresent(key);
  }

  /** Opens the file of the switch that is under way, if there is one. */
  @Nullable Vocabulary openNext(LexiconSettings settings) {
    String file = SwitchParams.nextFile(params(), settings);
    return file == null ? null : keep(settings, settings.open(file, core.getResourceLoader()));
  }

  /** The versions of those that are open, by the name of their field type or reranker. */
  public Map<String, String> versions() {
    Map<String, String> versions = new TreeMap<>();
    inUse.keySet().forEach(settings -> versions.put(settings.name(), versionOf(current(settings))));
    return versions;
  }

  /** Lets go of the lexicons that were replaced a while ago. */
  void releaseOld() {
    spare.cleanUp();
  }

  private synchronized Vocabulary update(LexiconSettings settings) {
    RequestParams params = params();
    SwitchParams.Switch last = SwitchParams.last(params, settings);
    InUse known = inUse.get(settings);
    Vocabulary vocabulary;
    if (known == null) {
      vocabulary = settings.open(core.getResourceLoader());
    } else if (Objects.equals(last, known.last())) {
      vocabulary = known.vocabulary();
    } else {
      vocabulary = replace(settings, keep(settings, known.vocabulary()), last);
    }
    inUse.put(settings, new InUse(vocabulary, params, last));
    return vocabulary;
  }

  private Vocabulary replace(
      LexiconSettings settings, Vocabulary old, SwitchParams.@Nullable Switch last) {
    Vocabulary ready =
        last == null ? null : spare.getIfPresent(new Version(settings, last.version()));
    try {
      return ready == null ? settings.open(core.getResourceLoader()) : ready;
    } catch (SolrException e) {
      LOG.error("The core {} keeps its old lexicon for {}", core.getName(), settings.name(), e);
      return old;
    }
  }

  private Vocabulary keep(LexiconSettings settings, Vocabulary vocabulary) {
    spare.put(new Version(settings, versionOf(vocabulary)), vocabulary);
    return vocabulary;
  }

  private RequestParams params() {
    return core.getSolrConfig().getRequestParams();
  }
}
