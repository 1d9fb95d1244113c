package io.senserank.multistage.sentence;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * A fixed table of inverse document frequencies, so that no score depends on an index.
 *
 * @param documents how many texts were counted
 * @param frequencies how many of them had each lemma
 */
public record Idf(int documents, Map<String, Integer> frequencies) {
  float of(String lemma) {
    return (float) Math.log((documents + 1.0) / (frequencies.getOrDefault(lemma, 0) + 1.0));
  }

  public void write(DataOutput out) throws IOException {
    out.writeInt(documents);
    out.writeInt(frequencies.size());
    for (Map.Entry<String, Integer> entry : new TreeMap<>(frequencies).entrySet()) {
      out.writeUTF(entry.getKey());
      out.writeInt(entry.getValue());
    }
  }

  public static Idf read(DataInput in) throws IOException {
    int documents = in.readInt();
    Map<String, Integer> frequencies = new HashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      frequencies.put(in.readUTF(), in.readInt());
    }
    return new Idf(documents, frequencies);
  }
}
