package io.senserank.lexicon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * What a lexicon holds.
 *
 * @param format its layout; see {@link LexiconFormat#VERSION}
 * @param version a hash of the words, vectors and weights: the same wherever they were built
 * @param languages the languages that have lemmas
 * @param checksums of each file, by name
 */
public record Manifest(
    int format, String version, List<String> languages, SortedMap<String, String> checksums) {
  private static final String FILE = "file.";
  private static final Pattern PLAIN_NAME = Pattern.compile("\\w[\\w.-]*");
  private static final int MOST_BYTES = 1 << 20;

  /** Describes files of today's format. */
  public static Manifest of(List<String> languages, SortedMap<String, LexiconContent> files)
      throws IOException {
    SortedMap<String, String> checksums = new TreeMap<>();
    MessageDigest all = sha256();
    for (Map.Entry<String, LexiconContent> file : files.entrySet()) {
      Checksum checksum = new Checksum();
      try (OutputStream out = new BufferedOutputStream(new DigestOutputStream(checksum, all))) {
        file.getValue().writeTo(out);
      }
      checksums.put(file.getKey(), checksum.toString());
      all.update((file.getKey() + '=' + checksum).getBytes(UTF_8));
    }
    return new Manifest(LexiconFormat.VERSION, shortened(all), languages, checksums);
  }

  /** The same files under another version. */
  public Manifest withVersion(String other) {
    return new Manifest(format, other, languages, checksums);
  }

  /** Whether both are known to have the same lemmas, senses and forms. */
  public boolean hasSameWordsAs(Manifest other) {
    return hasRecords() && other.hasRecords() && wordFiles().equals(other.wordFiles());
  }

  /** The names and checksums of the files from which its index is written. */
  String wordFiles() {
    return checksums.entrySet().stream()
        .filter(file -> LexiconIndex.isSource(file.getKey()))
        .map(String::valueOf)
        .collect(Collectors.joining());
  }

  /** Whether it holds plain records, and not a Lucene index as formats 1 and 2 do. */
  boolean hasRecords() {
    return format >= 3;
  }

  /** The text of the manifest file. */
  public byte[] encode() {
    StringBuilder text = new StringBuilder();
    text.append("format=").append(format).append('\n');
    text.append("version=").append(version).append('\n');
    text.append("languages=").append(String.join(",", languages)).append('\n');
    checksums.forEach((name, sum) -> text.append(FILE + name + '=' + sum + '\n'));
    return text.toString().getBytes(UTF_8);
  }

  /** Reads the first entry of an archive; {@code name} is what messages call the lexicon. */
  static Manifest read(ZipInputStream archive, String name) throws IOException {
    ZipEntry first = archive.getNextEntry();
    if (first == null || !first.getName().equals(LexiconFormat.MANIFEST)) {
      throw new LexiconException(
          name + " is not a SenseRank lexicon; make one with 'senserank lexicon build'");
    }
    Properties properties = new Properties();
    properties.load(new ByteArrayInputStream(archive.readNBytes(MOST_BYTES)));
    String format = properties.getProperty("format", "");
    if (IntStream.rangeClosed(1, LexiconFormat.VERSION).noneMatch(v -> format.equals("" + v))) {
      throw new LexiconException(
          "%s has lexicon format '%s', and this release reads up to format %d: upgrade SenseRank"
              .formatted(name, format, LexiconFormat.VERSION));
    }
    SortedMap<String, String> checksums = new TreeMap<>();
    for (String key : properties.stringPropertyNames()) {
      if (key.startsWith(FILE)) {
        String file = key.substring(FILE.length());
        if (!PLAIN_NAME.matcher(file).matches()) {
          throw new IOException("its manifest lists the file '" + file + "'");
        }
        checksums.put(file, properties.getProperty(key));
      }
    }
    return new Manifest(
        Integer.parseInt(format),
        properties.getProperty("version", ""),
        List.of(properties.getProperty("languages", "").split(",", -1)),
        checksums);
  }

  /** A checksum quick enough to check each time that a lexicon is opened. */
  static String checksum(Path file) throws IOException {
    Checksum checksum = new Checksum();
    Files.copy(file, checksum);
    return checksum.toString();
  }

  /** The first 16 hexadecimal digits of the text's SHA-256. */
  static String hash(String text) {
    MessageDigest digest = sha256();
    digest.update(text.getBytes(UTF_8));
    return shortened(digest);
  }

  private static String shortened(MessageDigest digest) {
    return HexFormat.of().formatHex(digest.digest(), 0, 8);
  }

  /** A new digest of the kind that versions are made with. */
  public static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java has SHA-256", e);
    }
  }

  /** Names the unpacked copy: a converted lexicon has the old one's version, but other files. */
  String folderName() {
    return hash(new String(encode(), UTF_8));
  }

  /** The length and the CRC-32C of what is written to it. */
  private static final class Checksum extends OutputStream {
    private final CRC32C crc = new CRC32C();
    private long length;

    @Override
    public void write(int b) {
      crc.update(b);
      length++;
    }

    @Override
    public void write(byte[] bytes, int offset, int count) {
      crc.update(bytes, offset, count);
      length += count;
    }

    @Override
    public String toString() {
      return length + "-" + Long.toHexString(crc.getValue());
    }
  }
}
