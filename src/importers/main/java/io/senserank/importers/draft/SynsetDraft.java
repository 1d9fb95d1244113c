package io.senserank.importers.draft;

import io.senserank.importers.archive.RecordFiles;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Synset;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.commons.io.function.Uncheck;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.BytesRefHash;

/** A lexicon's synsets with new ones and new edges. Keys are packed, and edges wait on disk. */
public final class SynsetDraft {
  /** Princeton WordNet 3.0's synsets come first, in the order of the Interlingual Index. */
  private static final int IN_WORDNET = 117_659;

  private static final int LONGEST_KEY = 200;

  private final Lexicon base;
  private final SortedRecords edges;
  private final BytesRefHash ids = new BytesRefHash();
  private final Object2IntMap<String> aliases = new Object2IntOpenHashMap<>();

  SynsetDraft(Lexicon base, SortedRecords edges) {
    this.base = base;
    this.edges = edges;
    for (int id = 0, count = base.synsetCount(); id < count; id++) {
      ids.add(new BytesRef(base.synset(id).key()));
    }
  }

  /** The synset with this number in the Interlingual Index, such as {@code i90287}, or -1. */
  public static int ofInterlingualId(String id) {
    int number = id.matches("i\\d{1,6}") ? Integer.parseInt(id.substring(1)) : 0;
    return number <= IN_WORDNET ? number - 1 : -1;
  }

  /** The id of a synset, or -1. */
  public int find(String key) {
    int alias = aliases.getOrDefault(key, -1);
    return alias >= 0 ? alias : ids.find(new BytesRef(key));
  }

  /** The id of a synset, which is added if it is new. */
  public int findOrAdd(String key) {
    if (key.length() > LONGEST_KEY) {
      throw new SourceFile.BadLine("a synset's id has more than " + LONGEST_KEY + " characters");
    }
    int id = find(key);
    return id >= 0 ? id : ids.add(new BytesRef(key));
  }

  /** Makes a key another name of a synset, unless it already is one. */
  public void alias(String key, int synset) {
    aliases.putIfAbsent(key, synset);
  }

  public void addEdge(int from, int to, boolean toHypernym) throws IOException {
    if (from != to) {
      ByteBuffer edge = ByteBuffer.allocate(2 * Integer.BYTES + 1);
      edges.add(edge.putInt(from).putInt(to).put((byte) (toHypernym ? 1 : 0)).array());
    }
  }

  void writeTo(RecordFiles records) throws IOException {
    edges.sort();
    base.forEachGloss(
        (gloss, id) -> Uncheck.run(() -> records.add(withEdges(id, base.synset(id)), gloss)));
    int[] none = {};
    for (int id = base.synsetCount(); id < ids.size(); id++) {
      String key = ids.get(id, new BytesRef()).utf8ToString();
      records.add(withEdges(id, new Synset(key, none, none)), "");
    }
  }

  private Synset withEdges(int id, Synset old) throws IOException {
    IntArrayList neighbours = new IntArrayList(old.neighbours());
    IntArrayList hypernyms = new IntArrayList(old.hypernyms());
    takeEdges(id, neighbours, hypernyms);
    return new Synset(old.key(), rising(neighbours), rising(hypernyms));
  }

  private void takeEdges(int id, IntArrayList neighbours, IntArrayList hypernyms)
      throws IOException {
    for (BytesRef record; (record = edges.current()) != null; edges.advance()) {
      ByteBuffer edge = ByteBuffer.wrap(record.bytes, record.offset, record.length);
      if (edge.getInt() != id) {
        return;
      }
      int target = edge.getInt();
      neighbours.add(target);
      if (edge.get() != 0) {
        hypernyms.add(target);
      }
    }
  }

  private static int[] rising(IntArrayList ids) {
    return ids.intStream().sorted().distinct().toArray();
  }
}
