package io.senserank.lexicon;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.apache.lucene.codecs.CodecUtil;
import org.apache.lucene.store.IndexInput;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IntsRefBuilder;
import org.apache.lucene.util.fst.BytesRefFSTEnum;
import org.apache.lucene.util.fst.FST;
import org.apache.lucene.util.fst.FSTCompiler;
import org.apache.lucene.util.fst.OffHeapFSTStore;
import org.apache.lucene.util.fst.PositiveIntOutputs;
import org.apache.lucene.util.fst.Util;
import org.jspecify.annotations.Nullable;

/**
 * A vector for any word, read from a table of whole words and word pieces. A vector's length is its
 * word's weight, about 1 for an ordinary content word, and the sum of a text's vectors approximates
 * the embedding of a sentence encoder. Safe for use by many threads.
 *
 * <p>The file holds a header, the number of dimensions and of rows, the rows (a float scale, then a
 * byte for each dimension), an FST from spelling to row number, and a checksum.
 */
public final class WordVectors {
  private static final String FORMAT = "SenseRankVectors";
  private static final int VERSION = 1;
  private static final int FIRST_TUNED = 1 << 30;

  private final int dimensions;
  private final IndexInput rows;
  private final FST<Long> spellings;
  private final @Nullable WordVectors tuned;
  private final WordPieces pieces = new WordPieces(this::rowOf);

  private WordVectors(
      int dimensions, IndexInput rows, FST<Long> spellings, @Nullable WordVectors tuned) {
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
    CodecUtil.checkHeader(in, FORMAT, VERSION, VERSION);
    int dimensions = in.readVInt();
    long rowBytes = (long) in.readVInt() * (Float.BYTES + dimensions);
    IndexInput rows = in.slice("rows", in.getFilePointer(), rowBytes);
    in.skipBytes(rowBytes);
    FST.FSTMetadata<Long> metadata = FST.readMetadata(in, PositiveIntOutputs.getSingleton());
    OffHeapFSTStore store = new OffHeapFSTStore(in, in.getFilePointer(), metadata);
    // Finds a truncated file now, without reading all of it.
    CodecUtil.retrieveChecksum(in);
    return new WordVectors(dimensions, rows, FST.fromFSTReader(metadata, store), tuned);
  }

  /** Writes a table of at least one row; all rows have the same number of dimensions. */
  public static void write(Map<String, float[]> table, IndexOutput out) throws IOException {
    SortedMap<BytesRef, float[]> sorted = new TreeMap<>();
    table.forEach((spelling, row) -> sorted.put(new BytesRef(spelling), row));
    CodecUtil.writeHeader(out, FORMAT, VERSION);
    out.writeVInt(table.values().iterator().next().length);
    out.writeVInt(sorted.size());
    FSTCompiler<Long> spellings =
        new FSTCompiler.Builder<>(FST.INPUT_TYPE.BYTE1, PositiveIntOutputs.getSingleton()).build();
    long number = 0;
    for (Map.Entry<BytesRef, float[]> entry : sorted.entrySet()) {
      spellings.add(Util.toIntsRef(entry.getKey(), new IntsRefBuilder()), number++);
      writeRow(entry.getValue(), out);
    }
    FST.fromFSTReader(spellings.compile(), spellings.getFSTReader()).save(out, out);
    CodecUtil.writeFooter(out);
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
    try {
      List<String> all = new ArrayList<>();
      BytesRefFSTEnum<Long> entries = new BytesRefFSTEnum<>(spellings);
      for (var entry = entries.next(); entry != null; entry = entries.next()) {
        all.add(entry.input.utf8ToString());
      }
      return all;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private int rowOf(String spelling) {
    try {
      Long row = Util.get(spellings, new BytesRef(spelling));
      return row == null ? WordPieces.UNKNOWN : tunedOr(row.intValue(), spelling);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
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

  private static void writeRow(float[] row, IndexOutput out) throws IOException {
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
