package io.senserank.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.CharStreams;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.lang3.StringUtils;

/**
 * A text file of the user's.
 *
 * @param path where it is
 * @param encoding its encoding, unless it starts with a byte order mark
 */
public record UserFile(Path path, Charset encoding) {
  /** A file in UTF-8. */
  public UserFile(Path path) {
    this(path, UTF_8);
  }

  /** The whole text, with every line ending as {@code \n}. */
  public String text() throws IOException {
    if (Files.notExists(path) || Files.isDirectory(path)) {
      throw problem(Files.isDirectory(path) ? "is a folder, not a file" : "no such file");
    }
    String text;
    try (Reader reader = decode(Files.newInputStream(path))) {
      text = CharStreams.toString(reader).replace("\r\n", "\n").replace('\r', '\n');
    }
    int nul = text.indexOf('\0');
    if (nul >= 0) {
      throw problem(StringUtils.countMatches(text.substring(0, nul), '\n') + 1L, notText());
    }
    return text;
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

  String extension() {
    return StringUtils.defaultString(PathUtils.getExtension(path)).toLowerCase(Locale.ROOT);
  }
}
