package io.senserank.lexicon;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.apache.lucene.codecs.CodecUtil;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.store.IndexInput;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * A vector for any word, read from a table of whole words and word pieces. A vector's length is its
 * word's weight, about 1 for an ordinary content word, and the sum of a text's vectors approximates
 * the embedding of a sentence encoder. Safe for use by many threads.
 *
 * <p>The file holds the four letters {@code SRV2}, the number of dimensions and of rows, the rows
 * (a float scale, then a byte for each dimension), and their {@link Spellings}. The two numbers and
 * the scales take four bytes each, lowest first.
 */
public final class WordVectors {
  private static final int MAGIC = 'S' | 'R' << 8 | 'V' << 16 | '2' << 24;
  private static final String OLD_CODEC = "SenseRankVectors";
  private static final int FIRST_TUNED = 1 << 30;

  private final int dimensions;
  private final IndexInput rows;
  private final Spellings spellings;
  private final @Nullable WordVectors tuned;
  private final WordPieces pieces = new WordPieces(this::rowOf);

  private WordVectors(
      int dimensions, IndexInput rows, Spellings spellings, @Nullable WordVectors tuned) {
    this.dimensions = dimensions;
    this.rows = rows;
    this.spellings = spellings;
    this.tuned = tuned;
  }

  /**
   * Reads a table in place, where the rows of {@code tuned} stand in for those of the same
   * spellings. The caller closes the input when the table is no longer used.
   */
  public static WordVectors open(IndexInput in, @Nullable WordVectors tuned) throws IOException {
    if (in.readInt() != MAGIC) {
      in.seek(0);
      return openOld(in, tuned);
    }
    int dimensions = in.readInt();
    int count = in.readInt();
    IndexInput rows = takeRows(in, dimensions, count);
    return new WordVectors(dimensions, rows, Spellings.read(in, count), tuned);
  }

  /** Lexicon formats 1 and 2 have the same rows, between Lucene's header and an FST. */
  private static WordVectors openOld(IndexInput in, @Nullable WordVectors tuned)
      throws IOException {
    CodecUtil.checkHeader(in, OLD_CODEC, 1, 1);
    int dimensions = in.readVInt();
    IndexInput rows = takeRows(in, dimensions, in.readVInt());
    return new WordVectors(dimensions, rows, Spellings.readFst(in), tuned);
  }

  private static IndexInput takeRows(IndexInput in, int dimensions, int count) throws IOException {
    long bytes = (long) count * (Float.BYTES + dimensions);
    long start = in.getFilePointer();
    in.skipBytes(bytes);
    return in.slice("rows", start, bytes);
  }

  /** Writes a table of at least one row; all rows have the same number of dimensions. */
  public static void write(Map<String, float[]> table, DataOutput out) throws IOException {
    SortedMap<BytesRef, float[]> sorted = new TreeMap<>();
    table.forEach((spelling, row) -> sorted.put(new BytesRef(spelling), row));
    writeHeader(table.values().iterator().next().length, sorted.size(), out);
    for (float[] row : sorted.values()) {
      writeRow(row, out);
    }
    Spellings.of(sorted.keySet()).writeTo(out);
  }

  /** Writes its own rows exactly, without those that stand in for them. */
  public void copyTo(DataOutput out) throws IOException {
    writeHeader(dimensions, spellings.size(), out);
    IndexInput in = rows.clone();
    in.seek(0);
    out.copyBytes(in, in.length());
    spellings.writeTo(out);
  }

  private static void writeHeader(int dimensions, int count, DataOutput out) throws IOException {
    out.writeInt(MAGIC);
    out.writeInt(dimensions);
    out.writeInt(count);
  }

  /** The table whose rows stand in for some of these. */
  Optional<WordVectors> tuned() {
    return Optional.ofNullable(tuned);
  }

  /** The number of components of every vector. */
  public int dimensions() {
    return dimensions;
  }

  /** A new array with the word's own row, or else the sum of the rows of its pieces. */
  public float[] vector(String lowerCasedWord) {
    float[] sum = new float[dimensions];
    for (int row : pieces.ofWord(lowerCasedWord)) {
      if (row == WordPieces.UNKNOWN) {
        addNoise(lowerCasedWord, sum);
      } else {
        addRow(row, sum);
      }
    }
    return sum;
  }

  /** Whether the word has a row of its own. */
  public boolean has(String lowerCasedWord) {
    return rowOf(lowerCasedWord) != WordPieces.UNKNOWN;
  }

  /** A new sorted list of the whole words that have a row of their own. */
  public List<String> words() {
    return allSpellings().stream().filter(s -> !s.startsWith(WordPieces.CONTINUATION)).toList();
  }

  /** Gives each of {@link #words} to the action, with its row in an array that is then reused. */
  public void forEachWord(BiConsumer<String, float[]> action) {
    List<String> all = allSpellings();
    float[] row = new float[dimensions];
    for (int i = 0; i < all.size(); i++) {
      if (!all.get(i).startsWith(WordPieces.CONTINUATION)) {
        Arrays.fill(row, 0);
        addRow(tunedOr(i, all.get(i)), row);
        action.accept(all.get(i), row);
      }
    }
  }

  /** Copies the whole table to the heap, for tools that change it. */
  public Map<String, float[]> table() {
    Map<String, float[]> table = new LinkedHashMap<>();
    for (String spelling : allSpellings()) {
      float[] row = new float[dimensions];
      addRow(tunedOr(table.size(), spelling), row);
      table.put(spelling, row);
    }
    return table;
  }

  private List<String> allSpellings() {
    return IntStream.range(0, spellings.size()).mapToObj(spellings::get).toList();
  }

  private int rowOf(String spelling) {
    int row = spellings.find(spelling);
    return row == WordPieces.UNKNOWN ? row : tunedOr(row, spelling);
  }

  /** The rows of the tuned table are numbered from {@link #FIRST_TUNED} on. */
  private int tunedOr(int ownRow, String spelling) {
    int row = tuned == null ? WordPieces.UNKNOWN : tuned.rowOf(spelling);
    return row == WordPieces.UNKNOWN ? ownRow : FIRST_TUNED + row;
  }

  private void addRow(int row, float[] sum) {
    if (tuned != null && row >= FIRST_TUNED) {
      tuned.addRow(row - FIRST_TUNED, sum);
      return;
    }
    try {
      IndexInput in = rows.clone();
      in.seek((long) row * (Float.BYTES + dimensions));
      float scale = Float.intBitsToFloat(in.readInt());
      byte[] components = new byte[dimensions];
      in.readBytes(components, 0, dimensions);
      for (int i = 0; i < dimensions; i++) {
        sum[i] += scale * components[i];
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Adds a unit vector of the word's own, so that an unknown word matches only itself. */
  public void addNoise(String word, float[] sum) {
    SplittableRandom random = new SplittableRandom(word.hashCode());
    float step = (float) (1 / Math.sqrt(dimensions));
    for (int i = 0; i < dimensions; i++) {
      sum[i] += random.nextBoolean() ? step : -step;
    }
  }

  private static void writeRow(float[] row, DataOutput out) throws IOException {
    float largest = Float.MIN_NORMAL;
    for (float component : row) {
      largest = Math.max(largest, Math.abs(component));
    }
    float scale = largest / Byte.MAX_VALUE;
    out.writeInt(Float.floatToIntBits(scale));
    byte[] components = new byte[row.length];
    for (int i = 0; i < row.length; i++) {
      components[i] = (byte) Math.round(row[i] / scale);
    }
    out.writeBytes(components, components.length);
  }
}
