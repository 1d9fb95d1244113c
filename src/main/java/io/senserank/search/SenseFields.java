package io.senserank.search;

import io.senserank.text.Spelling;
import io.senserank.text.StoredText;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.SortedSetDocValuesField;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.util.BytesRef;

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
   * The doc values for one value of a field.
   *
   * @throws IllegalArgumentException if the text is too long
   */
  public static List<IndexableField> docValues(String field, String text, boolean manyValued) {
    Limits.checkText("the field '" + field + "'", text);
    if (!manyValued) {
      return List.of(new BinaryDocValuesField(field, StoredText.of(text)));
    }
    List<BytesRef> passages = StoredText.passagesOf(text);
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
