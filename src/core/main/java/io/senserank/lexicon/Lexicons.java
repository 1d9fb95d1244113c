package io.senserank.lexicon;

import io.senserank.cache.Caches;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipInputStream;
import org.apache.lucene.index.IndexFormatTooNewException;
import org.apache.lucene.index.IndexFormatTooOldException;
import org.apache.lucene.util.IOSupplier;
import org.apache.lucene.util.Version;

/** Opens each lexicon once for each cache folder, and lets it go when nothing uses it. */
public final class Lexicons {
  /** The system property that names the folder into which lexicons are unpacked. */
  public static final String CACHE_PROPERTY = "senserank.cache";

  private static final String BUNDLED = "io/senserank/english/english.lexicon";

  /**
   * Static because Solr gives a field type no object that outlives a core's reload. The references
   * are weak, so each lexicon belongs to the fields and scorers that use it.
   */
  private static final Map<Path, WeakReference<Lexicon>> OPEN = new ConcurrentHashMap<>();

  private final Path cache;

  private Lexicons(Path cache) {
    this.cache = cache;
  }

  /** Unpacks into {@code cache}, unless the system property names another folder. */
  public static Lexicons in(Path cache) {
    return new Lexicons(Path.of(System.getProperty(CACHE_PROPERTY, cache.toString())));
  }

  /** Unpacks into {@code ~/.cache/senserank}, unless the system property names another folder. */
  public static Lexicons inUserCache() {
    return in(Path.of(System.getProperty("user.home"), ".cache", "senserank"));
  }

  /** The folder into which it unpacks. */
  public Path cache() {
    return cache;
  }

  /** The English lexicon inside the jar. */
  public Lexicon bundled() {
    return open(
        "the bundled lexicon",
        () -> {
          InputStream in = Lexicons.class.getClassLoader().getResourceAsStream(BUNDLED);
          if (in == null) {
            throw new NoSuchFileException(BUNDLED);
          }
          return in;
        });
  }

  /** The lexicon that the file holds now. */
  public Lexicon open(Path file) {
    return open("the lexicon " + file, () -> Files.newInputStream(file));
  }

  private Lexicon open(String name, IOSupplier<InputStream> source) {
    try (ZipInputStream archive = new ZipInputStream(new BufferedInputStream(source.get()))) {
      Manifest manifest = Manifest.read(archive, name);
      Path folder = cache.resolve(manifest.folderName()).toAbsolutePath().normalize();
      synchronized (Unpacker.monitorOf(folder)) {
        OPEN.values().removeIf(reference -> reference.refersTo(null));
        WeakReference<Lexicon> known = OPEN.get(folder);
        Lexicon lexicon = known == null ? null : known.get();
        if (lexicon == null) {
          Unpacker.unpack(manifest, archive, folder);
          lexicon = load(name, manifest, folder);
          OPEN.put(folder, new WeakReference<>(lexicon));
        }
        return lexicon;
      }
    } catch (NoSuchFileException e) {
      throw new LexiconException(name + " does not exist", e);
    } catch (IOException e) {
      throw new LexiconException(
          "%s is damaged, unreadable, or cannot be unpacked into %s (set by -D%s): %s"
              .formatted(name, cache, CACHE_PROPERTY, e),
          e);
    }
  }

  private static Caches sharedCaches() {
    for (WeakReference<Lexicon> reference : OPEN.values()) {
      Lexicon open = reference.get();
      if (open != null) {
        return open.caches();
      }
    }
    return new Caches();
  }

  private static Lexicon load(String name, Manifest manifest, Path folder) throws IOException {
    try {
      return new Lexicon(manifest, folder, Unpacker.indexOf(manifest, folder), sharedCaches());
    } catch (IndexFormatTooNewException | IndexFormatTooOldException | IllegalArgumentException e) {
      // The last is what Lucene throws for a codec that it lacks.
      if (manifest.hasRecords()) {
        throw e;
      }
      throw new LexiconException(
          ("%s has format %d, which holds an index that Lucene %s cannot read here;"
                  + " convert it with 'senserank lexicon convert FILE --out FILE'")
              .formatted(name, manifest.format(), Version.LATEST),
          e);
    }
  }
}
