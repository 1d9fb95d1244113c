package io.senserank.lexicon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * What a lexicon holds.
 *
 * @param version a hash of the words, vectors and weights: the same wherever they were built
 * @param languages the languages that have lemmas
 * @param checksums of each file, by name
 */
public record Manifest(
    String version, List<String> languages, SortedMap<String, String> checksums) {
  private static final String FILE = "file.";
  private static final Pattern PLAIN_NAME = Pattern.compile("\\w[\\w.-]*");
  private static final int MOST_BYTES = 1 << 20;

  /** The text of the manifest file. */
  public byte[] encode() {
    StringBuilder text = new StringBuilder();
    text.append("format=").append(LexiconFormat.VERSION).append('\n');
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
        properties.getProperty("version", ""),
        List.of(properties.getProperty("languages", "").split(",", -1)),
        checksums);
  }

  /** A checksum quick enough to check each time that a lexicon is opened. Closes the stream. */
  public static String checksum(InputStream content) throws IOException {
    CRC32C crc = new CRC32C();
    try (InputStream in = new CheckedInputStream(content, crc)) {
      return in.transferTo(OutputStream.nullOutputStream())
          + "-"
          + Long.toHexString(crc.getValue());
    }
  }

  /** The first 16 hexadecimal digits of the SHA-256 of what the stream holds. */
  public static String hash(InputStream content) throws IOException {
    try (DigestInputStream in = new DigestInputStream(content, sha256())) {
      in.transferTo(OutputStream.nullOutputStream());
      return HexFormat.of().formatHex(in.getMessageDigest().digest(), 0, 8);
    }
  }

  /** A new digest of the kind that versions are made with. */
  public static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java has SHA-256", e);
    }
  }

  /** Names the unpacked copy: two builds of one version differ in their bytes. */
  String folderName() throws IOException {
    return hash(new ByteArrayInputStream(encode()));
  }
}
