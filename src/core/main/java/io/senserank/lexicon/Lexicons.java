package io.senserank.lexicon;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipInputStream;
import org.apache.lucene.util.IOSupplier;

/** Opens each lexicon once for each cache folder, and lets it go when nothing uses it. */
public final class Lexicons {
  /** The system property that names the folder into which lexicons are unpacked. */
  public static final String CACHE_PROPERTY = "senserank.cache";

  private static final String BUNDLED = "io/senserank/english/english.lexicon";
  private static final Map<Path, WeakReference<Lexicon>> OPEN = new HashMap<>();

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
      synchronized (OPEN) {
        OPEN.values().removeIf(reference -> reference.refersTo(null));
        WeakReference<Lexicon> known = OPEN.get(folder);
        Lexicon lexicon = known == null ? null : known.get();
        if (lexicon == null) {

          Unpacker.ensure(manifest, archive, folder);
          lexicon = new Lexicon(manifest, folder);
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
}
