package io.senserank.importers.draft;

import io.senserank.files.UserFile;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.ZipException;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.StringUtils;

/** A file to import, of any size and perhaps gzipped, read as a stream. */
public record SourceFile(UserFile file) {
  /** What is wrong with a line; {@link #forEachLine} adds the file and the line's number. */
  public static final class BadLine extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadLine(String message) {
      super(message);
    }
  }

  /** How many lines may stand above the first row. */
  public static final int MOST_HEADINGS = 2;

  /** A line that starts so is a broken row, and no heading. */
  private static final Pattern SYNSET = Pattern.compile("(bn:)?\\d{8}");

  private static final int BUFFER = 1 << 16;

  /** Its name in lower case. */
  public String name() {
    return String.valueOf(file.path().getFileName()).toLowerCase(Locale.ROOT);
  }

  /** Its bytes, unzipped. */
  public InputStream open() throws IOException {
    // It is read more than once, which a pipe cannot be.
    if (Files.exists(file.path()) && !Files.isRegularFile(file.path())) {
      throw file.problem("is not a plain file");
    }
    return file.open();
  }

  /** The first lines that are not blank, comments included; bytes that are no text read as NUL. */
  public List<String> firstLines(int most) throws IOException {
    List<String> lines = new ArrayList<>();
    read(lines::add, () -> lines.size() < most);
    return lines;
  }

  /** Gives each line, stripped, that is neither blank nor a comment. */
  public void forEachLine(IOConsumer<String> action) throws IOException {
    read(
        line -> {
          if (line.indexOf('\0') >= 0) {
            throw new BadLine(file.notText());
          }
          if (!isComment(line)) {
            action.accept(line);
          }
        },
        () -> true);
  }

  /** The same for a file whose lines all have one shape, but for a title and a header. */
  public void forEachRow(Predicate<String> isRow, String expectation, IOConsumer<String> action)
      throws IOException {
    int[] headings = {MOST_HEADINGS};
    forEachLine(
        line -> {
          if (isRow.test(line)) {
            headings[0] = 0;
            action.accept(line);
          } else if (headings[0]-- <= 0 || SYNSET.matcher(line).lookingAt()) {
            throw new BadLine(expectation);
          }
        });
  }

  public static boolean isComment(String line) {
    return line.startsWith("#");
  }

  private void read(IOConsumer<String> action, BooleanSupplier goOn) throws IOException {
    long number = 1;
    try (BufferedReader reader = new BufferedReader(file.decode(open()), BUFFER)) {
      for (String line; goOn.getAsBoolean() && (line = reader.readLine()) != null; number++) {
        if (!line.isBlank()) {
          action.accept(StringUtils.strip(line, " \t"));
        }
      }
    } catch (BadLine e) {
      throw file.problem(number, String.valueOf(e.getMessage()));
    } catch (EOFException | ZipException e) {
      throw file.problem(number, "the gzip data is damaged or cut short");
    }
  }
}
