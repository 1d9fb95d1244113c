package io.senserank.importers.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.senserank.importers.draft.Draft;
import io.senserank.importers.draft.SourceFile;
import io.senserank.importers.draft.SourceFile.BadLine;
import io.senserank.importers.draft.Tally;
import io.senserank.lexicon.LexiconFormat;
import io.senserank.lexicon.WordPieces;
import io.senserank.lexicon.WordVectors;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.lucene.store.OutputStreamDataOutput;

/** Reads GloVe's text, and word2vec's text or binary. Such files list the commonest words first. */
final class VectorImporter implements Importer {
  private static final int MOST_WORDS = 400_000;
  private static final int MOST_DIMENSIONS = 4096;
  private static final Pattern HEADER = Pattern.compile("\\d{1,9}\\s+\\d{1,9}");

  private final SourceFile source;
  private final Map<String, float[]> table = new HashMap<>();
  private int dimensions;

  VectorImporter(SourceFile source) {
    this.source = source;
  }

  static boolean isHeader(String line) {
    return HEADER.matcher(line).matches();
  }

  static boolean isRow(String line) {
    String[] fields = StringUtils.split(line);
    return fields.length > 2 && List.of(fields).stream().skip(1).allMatch(NumberUtils::isCreatable);
  }

  @Override
  public String format() {
    return "word vectors";
  }

  @Override
  public void addTo(Draft draft, Tally tally) throws IOException {
    List<String> opening = source.firstLines(2);
    if (isHeader(opening.get(0)) && opening.size() > 1 && !isRow(opening.get(1))) {
      readBinary(tally);
    } else {
      source.forEachLine(line -> readLine(line, tally));
    }
    if (table.isEmpty()) {
      throw source.file().problem("it holds no vectors");
    }
    Path file = draft.newFile(LexiconFormat.IMPORTED_VECTORS);
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      WordVectors.write(table, new OutputStreamDataOutput(out));
    }
    table.clear();
  }

  private void readLine(String line, Tally tally) {
    String[] fields = StringUtils.split(line, " \t");
    if (dimensions == 0 && isHeader(line)) {
      return;
    }
    dimensions = dimensions == 0 ? fields.length - 1 : dimensions;
    // A few of GloVe's words hold a space.
    int first = fields.length - dimensions;
    if (first < 1 || (first > 1 && NumberUtils.isCreatable(fields[first - 1]))) {
      throw new BadLine("expected a word and " + dimensions + " numbers");
    }
    float[] vector = new float[dimensions];
    for (int i = 0; i < dimensions; i++) {
      vector[i] = NumberUtils.toFloat(fields[first + i], Float.NaN);
    }
    add(String.join(" ", List.of(fields).subList(0, first)), vector, tally);
  }

  private void readBinary(Tally tally) throws IOException {
    int number = 0;
    try (InputStream in = source.open()) {
      int words = NumberUtils.toInt(word(in, ' '));
      dimensions = NumberUtils.toInt(word(in, '\n'));
      if (dimensions < 1 || dimensions > MOST_DIMENSIONS) {
        throw source.file().problem(1, "expected 1 to " + MOST_DIMENSIONS + " dimensions");
      }
      while (++number <= words) {
        String word = word(in, ' ');
        float[] vector = new float[dimensions];
        byte[] bytes = IOUtils.readFully(in, dimensions * Float.BYTES);
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(vector);
        add(word, vector, tally);
      }
    } catch (IOException e) {
      throw source.file().problem("read as binary word2vec, it ends within vector " + number);
    } catch (BadLine e) {
      throw source.file().problem("vector " + number + ": " + e.getMessage());
    }
  }

  private static String word(InputStream in, char end) throws IOException {
    ByteArrayOutputStream word = new ByteArrayOutputStream();
    for (int next = in.read(); next != end; next = in.read()) {
      if (next < 0) {
        throw new EOFException();
      }
      word.write(next);
    }
    return word.toString(UTF_8).strip();
  }

  private void add(String word, float[] vector, Tally tally) {
    if (!IntStream.range(0, vector.length).allMatch(i -> Float.isFinite(vector[i]))) {
      throw new BadLine("a component of '" + word + "' is not a number");
    }
    if (table.size() >= MOST_WORDS) {
      tally.skip("words after the first " + MOST_WORDS);
    } else if (table.putIfAbsent(WordPieces.fold(word), vector) == null) {
      tally.add("vectors");
    } else {
      tally.skip("words that repeat another but for case or accents");
    }
  }
}
