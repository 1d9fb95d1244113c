package io.senserank.search.index;

import io.senserank.text.language.Spelling;
import io.senserank.text.token.StoredText;
import io.senserank.text.token.Token;
import io.senserank.text.token.Tokenizer;
import io.senserank.text.word.TermAnalyzer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.SortedSetDocValuesField;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.index.IndexableFieldType;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * The doc values that keep a text's tokens, beside the terms of the same field.
 *
 * <p>A single-valued field has one binary value, which is the quickest to read. A document can have
 * only one of those, so a many-valued field has a sorted set with an entry for each passage: the
 * hash of the value's text, the passage's number, and the passage.
 */
public final class SenseFields {
  static final int ENTRY_HEADER = Long.BYTES + Integer.BYTES;

  private SenseFields() {}

  /**
   * What to index for one value of a field: its terms, as a field of this type, and its doc values.
   *
   * @throws IllegalArgumentException if the text is too long
   */
  public static List<IndexableField> of(
      String field, String text, IndexableFieldType type, boolean manyValued) {
    List<Token> tokens = Tokenizer.tokens(Limits.checkField(field, text));
    IndexableField terms =
        new Field(field, text, type) {
          @Override
          public TokenStream tokenStream(Analyzer analyzer, @Nullable TokenStream reuse) {
            return analyzer.tokenStream(field, new TermAnalyzer.Tokenized(text, tokens));
          }
        };
    if (!manyValued) {
      return List.of(terms, new BinaryDocValuesField(field, StoredText.of(tokens)));
    }
    return Stream.concat(Stream.of(terms), entries(field, text, tokens).stream()).toList();
  }

  private static List<IndexableField> entries(String field, String text, List<Token> tokens) {
    List<BytesRef> passages = StoredText.passagesOf(tokens);
    List<IndexableField> entries = new ArrayList<>();
    long value = Spelling.hash(text);
    for (BytesRef passage : passages) {
      ByteBuffer entry = ByteBuffer.allocate(ENTRY_HEADER + passage.length);
      entry.putLong(value).putInt(entries.size()).put(passage.bytes, 0, passage.length);
      entries.add(new SortedSetDocValuesField(field, new BytesRef(entry.array())));
    }
    // Lucene wants the same kinds of data for a field in every document that has it.
    return entries.isEmpty()
        ? List.of(new SortedSetDocValuesField(field, new BytesRef()))
        : entries;
  }

  /** Whether an entry holds the first passage of its value. */
  static boolean opensValue(BytesRef entry) {
    return ByteBuffer.wrap(entry.bytes).getInt(entry.offset + Long.BYTES) == 0;
  }
}
