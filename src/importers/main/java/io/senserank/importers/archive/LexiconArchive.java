package io.senserank.importers.archive;

import io.senserank.files.WholeFile;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.LexiconContent;
import io.senserank.lexicon.LexiconFormat;
import io.senserank.lexicon.Manifest;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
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
  private final List<String> languages;
  private final SortedMap<String, LexiconContent> files = new TreeMap<>();

  LexiconArchive(List<String> languages) {
    this.languages = languages;
  }

  /** Starts from all that a lexicon of any format holds. */
  public static LexiconArchive copyOf(Lexicon lexicon) {
    LexiconArchive archive = new LexiconArchive(lexicon.manifest().languages());
    archive.files.putAll(LexiconContent.filesOf(lexicon));
    return archive;
  }

  /**
   * Writes a lexicon in today's format. It keeps its version, as it gives the same scores, so the
   * nodes of a cluster can change to it one by one.
   */
  public static void convert(Lexicon lexicon, Path target) throws IOException {
    LexiconArchive archive = copyOf(lexicon);
    archive.write(archive.manifest().withVersion(lexicon.manifest().version()), target);
  }

  /** Adds or replaces a file, which is read when the archive is written. */
  public LexiconArchive put(String name, Path file) {
    return put(name, LexiconContent.of(file));
  }

  /** Adds or replaces a file with this content. */
  public LexiconArchive put(String name, byte[] content) {
    return put(name, out -> out.write(content));
  }

  /** Adds or replaces a file, whose content is asked for when the archive is written. */
  public LexiconArchive put(String name, LexiconContent content) {
    files.put(name, content);
    return this;
  }

  /** Leaves a file out. */
  public LexiconArchive remove(String name) {
    files.remove(name);
    return this;
  }

  /** Writes the lexicon, whole or not at all. */
  public void write(Path target) throws IOException {
    write(manifest(), target);
  }

  private Manifest manifest() throws IOException {
    return Manifest.of(languages, files);
  }

  private void write(Manifest manifest, Path target) throws IOException {
    WholeFile.write(
        target,
        out -> {
          ZipOutputStream zip = new ZipOutputStream(out);
          OutputStream buffered = new BufferedOutputStream(zip, 1 << 16);
          zip.putNextEntry(new ZipEntry(LexiconFormat.MANIFEST));
          zip.write(manifest.encode());
          for (Map.Entry<String, LexiconContent> file : files.entrySet()) {
            // Vectors hardly shrink, and trying takes longer than all the rest.
            boolean dense = file.getKey().equals(LexiconFormat.VECTORS);
            zip.setLevel(dense ? Deflater.NO_COMPRESSION : Deflater.DEFAULT_COMPRESSION);
            zip.putNextEntry(new ZipEntry(file.getKey()));
            file.getValue().writeTo(buffered);
            buffered.flush();
          }
          zip.finish();
        });
  }
}
