package io.senserank.lexicon;

import java.io.IOException;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.util.BytesRef;

/** A concept's place in the semantic network. Its arrays are shared: do not change them. */
public final class Synset {
  private final String key;
  private final int[] neighbours;
  private final int[] hypernyms;

  /** Both arrays hold distinct synset ids in rising order. */
  public Synset(String key, int[] neighbours, int[] hypernyms) {
    this.key = key;
    this.neighbours = neighbours;
    this.hypernyms = hypernyms;
  }

  /** The id in the source, such as WordNet 3.0's {@code 02084071-n}. */
  public String key() {
    return key;
  }

  /** The synsets that an edge of any kind leads to, in rising order. */
  public int[] neighbours() {
    return neighbours;
  }

  /** The synsets that this one is a kind or an instance of, in rising order. */
  public int[] hypernyms() {
    return hypernyms;
  }

  /** The stored form. */
  public BytesRef encode() throws IOException {
    ByteBuffersDataOutput out = new ByteBuffersDataOutput(64);
    out.writeString(key);
    writeRising(neighbours, out);
    writeRising(hypernyms, out);
    return new BytesRef(out.toArrayCopy());
  }

  static Synset decode(BytesRef bytes) throws IOException {
    ByteArrayDataInput in = new ByteArrayDataInput(bytes.bytes, bytes.offset, bytes.length);
    return new Synset(in.readString(), readRising(in), readRising(in));
  }

  private static void writeRising(int[] ids, ByteBuffersDataOutput out) throws IOException {
    out.writeVInt(ids.length);
    int previous = 0;
    for (int id : ids) {
      out.writeVInt(id - previous);
      previous = id;
    }
  }

  private static int[] readRising(ByteArrayDataInput in) {
    int[] ids = new int[in.readVInt()];
    int previous = 0;
    for (int i = 0; i < ids.length; i++) {
      previous += in.readVInt();
      ids[i] = previous;
    }
    return ids;
  }
}
