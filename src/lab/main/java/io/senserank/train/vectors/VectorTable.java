package io.senserank.train.vectors;

import io.senserank.lexicon.WordPieces;
import io.senserank.lexicon.WordVectors;
import io.senserank.text.token.Identifiers;
import io.senserank.text.token.Token;
import io.senserank.text.token.Tokenizer;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.store.ByteBuffersDataOutput;

/** Word vectors on the heap while they are fitted. It sums a text as the measures do. */
final class VectorTable {
  /** A text as the rows that add up to it, and the share of each. */
  static final class Bag {
    final IntArrayList rows = new IntArrayList();
    final FloatArrayList shares = new FloatArrayList();
  }

  private final List<float[]> rows = new ArrayList<>();
  private final Object2IntMap<String> numbers = new Object2IntOpenHashMap<>();
  private final WordPieces pieces = new WordPieces(numbers::getInt);
  private final Map<String, Bag> bagsOfWords = new HashMap<>();

  VectorTable(Map<String, float[]> table) {
    numbers.defaultReturnValue(WordPieces.UNKNOWN);
    table.forEach(this::add);
  }

  static List<String> wordsOf(String text) {
    return Tokenizer.tokens(text).stream().map(Token::text).toList();
  }

  /** The spelling of the row that a word could have. */
  static String spelling(String word) {
    return WordPieces.fold(word).replace('’', '\'');
  }

  /** Whether a spelling is of a word that has to be put together from several rows. */
  boolean isInPieces(String spelling) {
    return spelling.chars().anyMatch(Character::isLetter)
        && pieces.ofWord(spelling).length > 1
        && !spelling.startsWith(WordPieces.CONTINUATION);
  }

  void add(String spelling, float[] row) {
    numbers.put(spelling, rows.size());
    rows.add(row);
    bagsOfWords.clear();
  }

  int size() {
    return rows.size();
  }

  /** The row itself, to be changed in place. */
  float[] row(int number) {
    return rows.get(number);
  }

  Bag bagOf(List<String> words) {
    Bag bag = new Bag();
    for (String word : words) {
      Bag ofWord = bagsOfWords.computeIfAbsent(word, this::spell);
      bag.rows.addAll(ofWord.rows);
      bag.shares.addAll(ofWord.shares);
    }
    return bag;
  }

  /** The sum of the rows that spell a word, with no regard to an identifier's parts. */
  float[] vector(String spelling) {
    Bag bag = new Bag();
    addPieces(spelling, 1, bag);
    return sum(bag);
  }

  float[] sum(Bag bag) {
    float[] sum = new float[rows.get(0).length];
    for (int i = 0; i < bag.rows.size(); i++) {
      Floats.addScaled(sum, bag.shares.getFloat(i), rows.get(bag.rows.getInt(i)));
    }
    return sum;
  }

  /** Scales all rows alike, so that these words have the given median length. */
  void scaleTo(double median, List<String> spellings) {
    float factor = (float) (median / medianLength(spellings));
    rows.forEach(row -> Floats.scale(row, factor));
  }

  double medianLength(List<String> spellings) {
    double[] lengths =
        spellings.stream().mapToDouble(word -> Floats.length(vector(word))).sorted().toArray();
    return lengths[lengths.length / 2];
  }

  /** The file that {@link WordVectors} reads. */
  byte[] encode(Projection projection) throws IOException {
    Map<String, float[]> table = new HashMap<>();
    numbers.forEach((spelling, number) -> table.put(spelling, rows.get(number)));
    projection.storeIn(table);
    return encode(table);
  }

  static byte[] encode(Map<String, float[]> table) throws IOException {
    ByteBuffersDataOutput bytes = new ByteBuffersDataOutput();
    WordVectors.write(table, bytes);
    return bytes.toArrayCopy();
  }

  private Bag spell(String word) {
    Bag bag = new Bag();
    List<String> parts = Identifiers.parts(word);
    float share = parts.isEmpty() ? 1 : 0.5f;
    addPieces(spelling(word), share, bag);
    parts.forEach(part -> addPieces(spelling(part), share, bag));
    return bag;
  }

  private void addPieces(String spelling, float share, Bag bag) {
    for (int row : pieces.ofWord(spelling)) {
      if (row != WordPieces.UNKNOWN) {
        bag.rows.add(row);
        bag.shares.add(share);
      }
    }
  }
}
