package io.senserank.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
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
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(Files.newInputStream(path))
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get()) {
      Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : encoding;
      return decode(in.readAllBytes(), charset).replace("\r\n", "\n").replace('\r', '\n');
    }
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

  private String decode(byte[] bytes, Charset charset) {
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    String text;
    try {
      text = charset.newDecoder().decode(buffer).toString();
    } catch (CharacterCodingException e) {
      throw notText(new String(bytes, 0, buffer.position(), charset), charset);
    }
    int nul = text.indexOf('\0');
    if (nul >= 0) {
      throw notText(text.substring(0, nul), charset);
    }
    return text;
  }

  private IllegalArgumentException notText(String readable, Charset charset) {
    return problem(
        StringUtils.countMatches(readable, '\n') + 1L,
        "not " + charset + " text; save it as UTF-8, or name its encoding with --encoding");
  }
}
