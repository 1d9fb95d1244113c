package io.senserank.lexicon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.BytesRefBuilder;
import org.apache.lucene.util.fst.BytesRefFSTEnum;
import org.apache.lucene.util.fst.FST;
import org.apache.lucene.util.fst.PositiveIntOutputs;

/**
 * The spellings of a table of vectors, numbered in the order of their UTF-8 bytes. Stored as the
 * keys of {@link Records} are. Thread-safe.
 */
final class Spellings {
  private final int[] offsets;
  private final byte[] bytes;

  private Spellings(int[] offsets, byte[] bytes) {
    this.offsets = offsets;
    this.bytes = bytes;
  }

  static Spellings of(Collection<BytesRef> sorted) {
    int[] offsets = new int[sorted.size() + 1];
    BytesRefBuilder all = new BytesRefBuilder();
    int count = 0;
    for (BytesRef spelling : sorted) {
      all.append(spelling);
      offsets[++count] = all.length();
    }
    return new Spellings(offsets, all.bytes());
  }

  static Spellings read(DataInput in, int count) throws IOException {
    int[] offsets = new int[count + 1];
    BytesRefBuilder all = new BytesRefBuilder();
    BytesRefBuilder spelling = new BytesRefBuilder();
    for (int i = 1; i <= count; i++) {
      Records.readKey(in, spelling);
      all.append(spelling);
      offsets[i] = all.length();
    }
    return new Spellings(offsets, all.bytes());
  }

  /** Reads them as lexicon formats 1 and 2 have them. */
  static Spellings readFst(DataInput in) throws IOException {
    FST<Long> fst = new FST<>(FST.readMetadata(in, PositiveIntOutputs.getSingleton()), in);
    List<BytesRef> sorted = new ArrayList<>();
    BytesRefFSTEnum<Long> entries = new BytesRefFSTEnum<>(fst);
    for (var entry = entries.next(); entry != null; entry = entries.next()) {
      sorted.add(BytesRef.deepCopyOf(entry.input));
    }
    return of(sorted);
  }

  void writeTo(DataOutput out) throws IOException {
    byte[] previous = {};
    for (int i = 0; i < size(); i++) {
      byte[] spelling = Arrays.copyOfRange(bytes, offsets[i], offsets[i + 1]);
      Records.writeKey(previous, spelling, out);
      previous = spelling;
    }
  }

  int size() {
    return offsets.length - 1;
  }

  String get(int number) {
    return new String(bytes, offsets[number], offsets[number + 1] - offsets[number], UTF_8);
  }

  /** The number of a spelling, or {@link WordPieces#UNKNOWN}. */
  int find(String spelling) {
    BytesRef wanted = new BytesRef(spelling);
    int low = 0;
    int high = size() - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int order =
          Arrays.compareUnsigned(
              bytes, offsets[middle], offsets[middle + 1], wanted.bytes, 0, wanted.length);
      if (order == 0) {
        return middle;
      } else if (order < 0) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return WordPieces.UNKNOWN;
  }
}
