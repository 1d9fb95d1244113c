package io.senserank.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.zip.GZIPInputStream.GZIP_MAGIC;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterators;
import com.google.common.io.CharSource;
import com.google.common.io.CharStreams;
import com.google.common.primitives.Shorts;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A file of the user's.
 *
 * @param path where it is
 * @param encoding its encoding, unless it starts with a byte order mark
 */
public record UserFile(Path path, Charset encoding) {
  private static final int BUFFER = 1 << 16;
  private static final int FIRST_BYTES = 8192;

  /** A file in UTF-8. */
  public UserFile(Path path) {
    this(path, UTF_8);
  }

  /** The whole text, with every line ending as {@code \n}. */
  public String text() throws IOException {
    try (InputStream in = open()) {
      return CharStreams.toString(joined(lines(in)));
    }
  }

  /** Its bytes, unpacked if it is gzipped. The stream supports marks. */
  public InputStream open() throws IOException {
    if (Files.notExists(path) || Files.isDirectory(path)) {
      throw problem(Files.isDirectory(path) ? "is a folder, not a file" : "no such file");
    }
    // The stream of Files.newInputStream cannot read a pipe.
    InputStream in = new BufferedInputStream(new FileInputStream(path.toFile()), BUFFER);
    try {
      byte[] start = peek(in);
      return start.length > 1 && Shorts.fromBytes(start[1], start[0]) == (short) GZIP_MAGIC
          ? new BufferedInputStream(new GZIPInputStream(in, BUFFER), BUFFER)
          : in;
    } catch (IOException e) {
      in.close();
      throw unreadable(e);
    }
  }

  /** The first bytes of a stream from {@link #open}, which stay to be read. */
  byte[] firstBytes(InputStream in) {
    try {
      return peek(in);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** The lines of a stream from {@link #open}. Bytes that are not text are refused. */
  Iterator<String> lines(InputStream in) throws IOException {
    byte[] start = firstBytes(in);
    BufferedReader reader = new BufferedReader(decode(in), BUFFER);
    return new AbstractIterator<>() {
      private long number;

      @Override
      protected @Nullable String computeNext() {
        String line;
        try {
          line = reader.readLine();
        } catch (IOException e) {
          throw unreadable(e);
        }
        number++;
        if (line != null && line.indexOf('\0') >= 0) {
          throw FileTypes.mayBeText(start)
              ? problem(number, notText())
              : FileTypes.refusal(UserFile.this, start);
        }
        return line == null ? endOfData() : line;
      }
    };
  }

  /** The lines as one text, each ending with {@code \n}. They are taken only as it is read. */
  static Reader joined(Iterator<String> lines) {
    Iterable<CharSource> parts = () -> Iterators.transform(lines, l -> CharSource.wrap(l + "\n"));
    try {
      return CharSource.concat(parts).openStream();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Decodes the file's bytes. Those that are not text read as NUL: real files hold U+FFFD, and an
   * exception would not know its line.
   */
  public Reader decode(InputStream bytes) throws IOException {
    BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(bytes)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : encoding;
    return new InputStreamReader(
        in,
        charset
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE)
            .replaceWith("\0"));
  }

  /** What is wrong with a line in which {@link #decode} gave a NUL. */
  public String notText() {
    return "not " + encoding + " text; save it as UTF-8, or name its encoding with --encoding";
  }

  /** An error that names this file. */
  public IllegalArgumentException problem(String message) {
    return new IllegalArgumentException(path + ": " + message);
  }

  /** An error that names a line of this file. */
  public IllegalArgumentException problem(long line, String message) {
    return new IllegalArgumentException(path + ", line " + line + ": " + message);
  }

  private IllegalArgumentException unreadable(IOException e) {
    return problem(
        e instanceof EOFException || e instanceof ZipException
            ? "the gzip data is damaged or cut short"
            : "cannot be read: " + e.getMessage());
  }

  private static byte[] peek(InputStream in) throws IOException {
    in.mark(FIRST_BYTES);
    byte[] start = in.readNBytes(FIRST_BYTES);
    in.reset();
    return start;
  }

  /** The extension of its name in lower case, leaving out a last ".gz". */
  String extension() {
    String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    return StringUtils.substringAfterLast(name.replaceFirst("\\.gz$", ""), '.');
  }
}
