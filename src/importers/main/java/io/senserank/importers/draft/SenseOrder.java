package io.senserank.importers.draft;

import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Relation;
import io.senserank.lexicon.Sense;
import io.senserank.text.language.Language;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Orders a foreign lemma's senses, which its wordnets do not: by how many sources give a sense, how
 * common it is in English, and how well it fits the lemma's translations. A translation's own
 * commonest senses join them. The count of the first is 100.
 */
public final class SenseOrder {
  /** The count with which a source vouches for a sense. */
  public static final int VOUCHED = 100;

  /** The count of a sense whose source lists it in its place, as BabelNet's export does. */
  public static final int IN_ORDER = 0;

  /** The wordnets count as much as translations that were seen this many times. */
  private static final float WORDNETS = 2;

  private static final float NOT_IN_WORDNETS = 0.3f;
  private static final float COMMONNESS = 0.6f;
  private static final float LEAST_BORROWED = 0.1f;

  private final Lexicon base;
  private final int[] uses;

  SenseOrder(Lexicon base) {
    this.base = base;
    uses = new int[base.synsetCount()];
    base.forEachEntry(
        (language, entry) -> {
          if (entry.inWordNet()) {
            entry.senses().forEach(sense -> uses[sense.synset()] += sense.count());
          }
        });
  }

  /** The count for a sense at this place, from 1, in a dictionary's order. */
  public static int vouchedAt(int place) {
    return (int) Math.ceil(VOUCHED / Math.sqrt(place));
  }

  List<Sense> of(List<Sense> old, List<Sense> claims, List<Entry.Tie> ties) {
    Map<Integer, Sense> senses = new LinkedHashMap<>();
    Map<Integer, Float> scores = new LinkedHashMap<>();
    old.forEach(sense -> add(sense, sense.count() + 1, senses, scores));
    int place = 0;
    for (Sense claim : claims) {
      int used = claim.synset() < uses.length ? uses[claim.synset()] : 0;
      double score =
          claim.count() == IN_ORDER
              ? 1e6 / Math.pow(++place, 2)
              : claim.count() * Math.pow(used + 1, COMMONNESS);
      add(claim, (float) score, senses, scores);
    }
    float total = (float) scores.values().stream().mapToDouble(Float::doubleValue).sum();
    scores.replaceAll((synset, score) -> WORDNETS * score / total);
    Map<Integer, Sense> listed = Map.copyOf(senses);
    if (place == 0) {
      ties.forEach(tie -> addTranslation(tie, listed, senses, scores));
    }
    float top = scores.values().stream().max(Comparator.naturalOrder()).orElse(1f);
    return scores.entrySet().stream()
        .filter(s -> listed.containsKey(s.getKey()) || s.getValue() >= LEAST_BORROWED * top)
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .map(
            s ->
                Objects.requireNonNull(senses.get(s.getKey()))
                    .withCount(Math.round(VOUCHED * s.getValue() / top)))
        .toList();
  }

  private void addTranslation(
      Entry.Tie tie,
      Map<Integer, Sense> listed,
      Map<Integer, Sense> senses,
      Map<Integer, Float> scores) {
    Entry english =
        tie.relation() == Relation.TRANSLATION ? base.entry(Language.ENGLISH, tie.lemma()) : null;
    if (english == null) {
      return;
    }
    float total = english.count() + english.senses().size();
    int rank = 0;
    for (Sense sense : english.senses()) {
      // Where nothing was counted, WordNet's own order still says something.
      float share = (sense.count() + 2f / (2 + rank++)) / total;
      float trust = listed.containsKey(sense.synset()) ? 1 : NOT_IN_WORDNETS;
      add(sense, trust * share * tie.weight() / Entry.Tie.ONCE, senses, scores);
    }
  }

  private static void add(
      Sense sense, float score, Map<Integer, Sense> senses, Map<Integer, Float> scores) {
    senses.putIfAbsent(sense.synset(), sense);
    scores.merge(sense.synset(), score, Float::sum);
  }
}
