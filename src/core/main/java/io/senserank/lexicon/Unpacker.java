package io.senserank.lexicon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.lucene.util.IOSupplier;
import org.apache.lucene.util.Version;

/**
 * Unpacks a lexicon into the cache folder, and writes its Lucene index there. Both are checked
 * against checksums at each opening, and made again if they are not whole. One thread of one
 * process writes at a time. Files are replaced and never overwritten, so a process that has a
 * damaged copy mapped keeps its own.
 */
final class Unpacker {
  // A lexicon's own files cannot have these names, which begin with a full stop.
  private static final String LOCK = ".lock";
  private static final String PARTIAL = ".partial";
  private static final String INDEX_CHECKSUMS = ".checksums";

  private interface Repair {
    void run() throws IOException;
  }

  private Unpacker() {}

  /** The one monitor for a folder in this JVM, even where the plugin is loaded more than once. */
  static Object monitorOf(Path folder) {
    return ("SenseRank lexicon " + folder).intern();
  }

  /** Makes {@code folder} whole from the rest of the archive, if it is not. */
  static void unpack(Manifest manifest, ZipInputStream archive, Path folder) throws IOException {
    ensure(folder, () -> isUnpacked(manifest, folder), () -> extract(manifest, archive, folder));
  }

  /**
   * The folder of an unpacked lexicon's index, which is written if need be. Lexicons that differ
   * only in vectors or weights share one, and each Lucene version has its own.
   */
  static Path indexOf(Manifest manifest, Path unpacked) throws IOException {
    if (!manifest.hasRecords()) {
      return unpacked;
    }
    String hash = Manifest.hash(manifest.wordFiles());
    Path index = unpacked.resolveSibling("index-" + hash + "-lucene-" + Version.LATEST);
    ensure(index, () -> isIndexed(index), () -> writeIndex(manifest, unpacked, index));
    return index;
  }

  /** A whole folder needs no lock, so it may be read-only. */
  private static void ensure(Path folder, IOSupplier<Boolean> isWhole, Repair repair)
      throws IOException {
    if (isWhole.get()) {
      return;
    }
    Files.createDirectories(folder);
    // The file lock keeps other processes out, and ends when this one does, however it ends.
    synchronized (monitorOf(folder.toRealPath())) {
      try (FileChannel channel = FileChannel.open(folder.resolve(LOCK), CREATE, WRITE)) {
        channel.lock();
        if (!isWhole.get()) {
          repair.run();
        }
      }
    }
  }

  private static void extract(Manifest manifest, ZipInputStream archive, Path folder)
      throws IOException {
    Path partial = folder.resolve(PARTIAL);
    try {
      for (ZipEntry entry; (entry = archive.getNextEntry()) != null; ) {
        String name = entry.getName();
        String checksum = manifest.checksums().get(name);
        if (checksum != null && !matches(folder.resolve(name), checksum)) {
          Files.copy(archive, partial, StandardCopyOption.REPLACE_EXISTING);
          if (!matches(partial, checksum)) {
            throw new IOException("its file " + name + " does not match its checksum");
          }
          Files.move(partial, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        }
      }
    } finally {
      Files.deleteIfExists(partial);
    }
    if (!isUnpacked(manifest, folder)) {
      throw new IOException("it lacks files that its manifest lists");
    }
  }

  private static void writeIndex(Manifest manifest, Path unpacked, Path index) throws IOException {
    Files.deleteIfExists(index.resolve(INDEX_CHECKSUMS));
    for (Path file : filesOf(index)) {
      Files.delete(file);
    }
    LexiconIndex.write(manifest, unpacked, index);
    Files.write(index.resolve(INDEX_CHECKSUMS), checksumsOf(index));
  }

  private static boolean isUnpacked(Manifest manifest, Path folder) throws IOException {
    for (Map.Entry<String, String> file : manifest.checksums().entrySet()) {
      if (!matches(folder.resolve(file.getKey()), file.getValue())) {
        return false;
      }
    }
    return true;
  }

  private static boolean isIndexed(Path index) throws IOException {
    try {
      byte[] written = Files.readAllBytes(index.resolve(INDEX_CHECKSUMS));
      return written.length > 0 && Arrays.equals(written, checksumsOf(index));
    } catch (NoSuchFileException notYetOrNoLonger) {
      return false;
    }
  }

  private static byte[] checksumsOf(Path folder) throws IOException {
    StringBuilder lines = new StringBuilder();
    for (Path file : filesOf(folder)) {
      lines.append(file.getFileName() + "=" + Manifest.checksum(file) + '\n');
    }
    return lines.toString().getBytes(UTF_8);
  }

  private static List<Path> filesOf(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(f -> !String.valueOf(f.getFileName()).startsWith(".")).sorted().toList();
    }
  }

  private static boolean matches(Path file, String checksum) throws IOException {
    return Files.isRegularFile(file) && Manifest.checksum(file).equals(checksum);
  }
}
