package io.senserank.lexicon;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * Unpacks a lexicon into the cache folder. Each file is checked and then renamed into place, so
 * processes can race, and one that has a damaged copy mapped keeps its own.
 */
final class Unpacker {
  private Unpacker() {}

  /** Makes {@code folder} whole from the rest of the archive, if it is not. */
  static void ensure(Manifest manifest, ZipInputStream archive, Path folder) throws IOException {
    if (isWhole(manifest, folder)) {
      return;
    }
    Files.createDirectories(folder);
    for (ZipEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
      String checksum = manifest.checksums().get(entry.getName());
      if (checksum != null && !matches(folder.resolve(entry.getName()), checksum)) {
        unpack(archive, folder, entry.getName(), checksum);
      }
    }
    if (!isWhole(manifest, folder)) {
      throw new IOException("it lacks files that its manifest lists");
    }
  }

  private static void unpack(ZipInputStream archive, Path folder, String name, String checksum)
      throws IOException {
    Path partial = Files.createTempFile(folder, "unpacking", ".tmp");
    try {
      Files.copy(archive, partial, StandardCopyOption.REPLACE_EXISTING);
      if (!matches(partial, checksum)) {
        throw new IOException("its file " + name + " does not match its checksum");
      }
      Files.move(partial, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  private static boolean isWhole(Manifest manifest, Path folder) throws IOException {
    for (Map.Entry<String, String> file : manifest.checksums().entrySet()) {
      if (!matches(folder.resolve(file.getKey()), file.getValue())) {
        return false;
      }
    }
    return true;
  }

  private static boolean matches(Path file, String checksum) throws IOException {
    return Files.isRegularFile(file)
        && Manifest.checksum(Files.newInputStream(file)).equals(checksum);
  }
}
