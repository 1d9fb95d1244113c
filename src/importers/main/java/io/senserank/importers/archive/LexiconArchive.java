package io.senserank.importers.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import io.senserank.files.WholeFile;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.LexiconFormat;
import io.senserank.lexicon.Manifest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Packs files into a lexicon: {@code copyOf(lexicon).put("vectors.bin", file).write(out)}. */
public final class LexiconArchive {
  /** Stands for the index in the version, since Lucene writes random ids into its files. */
  public static final String INDEX_HASH = "index.sha256";

  private final List<String> languages;
  private final SortedMap<String, ByteSource> files = new TreeMap<>();

  LexiconArchive(List<String> languages) {
    this.languages = languages;
  }

  /** Starts from all that a lexicon holds. */
  public static LexiconArchive copyOf(Lexicon lexicon) {
    LexiconArchive archive = new LexiconArchive(lexicon.manifest().languages());
    for (String name : lexicon.manifest().checksums().keySet()) {
      archive.put(name, lexicon.file(name).orElseThrow());
    }
    return archive;
  }

  /** Whether a lexicon's file belongs to its Lucene index. */
  public static boolean isIndexFile(String name) {
    return name.startsWith("_") || name.startsWith("segments");
  }

  /** Adds or replaces a file, which is read when the archive is written. */
  public LexiconArchive put(String name, Path file) {
    files.put(name, MoreFiles.asByteSource(file));
    return this;
  }

  /** Adds or replaces a file with this content. */
  public LexiconArchive put(String name, byte[] content) {
    files.put(name, ByteSource.wrap(content));
    return this;
  }

  /** Leaves a file out. */
  public LexiconArchive remove(String name) {
    files.remove(name);
    return this;
  }

  /** Writes the lexicon, whole or not at all. */
  public void write(Path target) throws IOException {
    byte[] manifest = manifest().encode();
    WholeFile.write(
        target,
        out -> {
          ZipOutputStream zip = new ZipOutputStream(out);
          zip.putNextEntry(new ZipEntry(LexiconFormat.MANIFEST));
          zip.write(manifest);
          for (Map.Entry<String, ByteSource> file : files.entrySet()) {
            // Vectors hardly shrink, and trying takes longer than all the rest.
            boolean dense = file.getKey().equals(LexiconFormat.VECTORS);
            zip.setLevel(dense ? Deflater.NO_COMPRESSION : Deflater.DEFAULT_COMPRESSION);
            zip.putNextEntry(new ZipEntry(file.getKey()));
            file.getValue().copyTo(zip);
          }
          zip.finish();
        });
  }

  private Manifest manifest() throws IOException {
    SortedMap<String, String> checksums = new TreeMap<>();
    StringBuilder content = new StringBuilder();
    for (Map.Entry<String, ByteSource> file : files.entrySet()) {
      checksums.put(file.getKey(), Manifest.checksum(file.getValue().openStream()));
      if (!isIndexFile(file.getKey())) {
        content.append(file.getKey()).append(Manifest.hash(file.getValue().openStream()));
      }
    }
    String version = Manifest.hash(new ByteArrayInputStream(content.toString().getBytes(UTF_8)));
    return new Manifest(version, languages, checksums);
  }
}
