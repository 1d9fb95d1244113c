package io.senserank.lexicon;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.util.BytesRef;

/**
 * What a lexicon knows of a lemma.
 *
 * @param lemma in its language's folded form, with one space between words
 * @param inWordNet whether Princeton WordNet has it; indexed terms depend on such entries alone
 * @param senses commonest first
 * @param ties related lemmas
 */
public record Entry(String lemma, boolean inWordNet, List<Sense> senses, List<Tie> ties) {
  /**
   * A related lemma.
   *
   * @param weight of a translation: how often it was seen, in units of 1/{@link #ONCE}
   */
  public record Tie(Relation relation, String lemma, int weight) {
    /** The weight of a translation that was seen once. */
    public static final int ONCE = 100;

    /** A tie without a weight. */
    public Tie(Relation relation, String lemma) {
      this(relation, lemma, 0);
    }
  }

  private static final int RELATION_BITS = 3;
  private static final List<Relation> RELATIONS = List.of(Relation.values());

  /** The lemmas that this one is tied to by the relation. */
  public List<String> related(Relation relation) {
    return ties.stream().filter(tie -> tie.relation() == relation).map(Tie::lemma).toList();
  }

  /** How often the lemma occurred in the sense-tagged corpus. */
  public int count() {
    return senses.stream().mapToInt(Sense::count).sum();
  }

  /** The stored form. */
  @SuppressWarnings("EnumOrdinal") // Relation keeps its order.
  public BytesRef encode() {
    ByteBuffersDataOutput out = new ByteBuffersDataOutput(64);
    try {
      out.writeString(lemma);
      out.writeVInt(senses.size() << 1 | (inWordNet ? 1 : 0));
      for (Sense sense : senses) {
        out.writeVInt(sense.synset());
        out.writeVInt(sense.count() << 1 | (sense.proper() ? 1 : 0));
        out.writeVInt(sense.partOfSpeech());
      }
      for (Tie tie : ties) {
        out.writeVInt(tie.weight() << RELATION_BITS | tie.relation().ordinal());
        out.writeString(tie.lemma());
      }
    } catch (IOException e) {
      throw new AssertionError("writing to memory", e);
    }
    return new BytesRef(out.toArrayCopy());
  }

  /** Reads the stored form. */
  public static Entry decode(BytesRef bytes) throws IOException {
    ByteArrayDataInput in = new ByteArrayDataInput(bytes.bytes, bytes.offset, bytes.length);
    String lemma = in.readString();
    int header = in.readVInt();
    List<Sense> senses = new ArrayList<>(header >>> 1);
    for (int i = 0; i < header >>> 1; i++) {
      int synset = in.readVInt();
      int count = in.readVInt();
      senses.add(new Sense(synset, count >>> 1, (char) in.readVInt(), (count & 1) != 0));
    }
    List<Tie> ties = new ArrayList<>();
    while (!in.eof()) {
      int tie = in.readVInt();
      Relation relation = RELATIONS.get(tie & ((1 << RELATION_BITS) - 1));
      ties.add(new Tie(relation, in.readString(), tie >>> RELATION_BITS));
    }
    return new Entry(lemma, (header & 1) != 0, senses, ties);
  }
}
