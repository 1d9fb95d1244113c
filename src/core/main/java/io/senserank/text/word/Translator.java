package io.senserank.text.word;

import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Relation;
import io.senserank.lexicon.Sense;
import io.senserank.text.language.Language;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Weighs the English lemmas that an entry may mean, by its translations and its senses. */
final class Translator {
  /**
   * An entry with the share of each English lemma.
   *
   * @param weight how likely it is that the word is a form of this entry's lemma
   */
  record Reading(Entry entry, Map<String, Float> english, float weight) {}

  /** The senses count as much as translations that were seen this many times. */
  private static final float SENSES_WEIGHT = 4;

  private static final int MOST_SENSES = 8;

  /** How far a sense that English lacks is translated by its hypernym. */
  private static final float BROADER = 0.2f;

  /** How much less likely each lemma of a form is than the one before. */
  private static final float NEXT_LEMMA = 0.3f;

  private final Lexicon lexicon;

  Translator(Lexicon lexicon) {
    this.lexicon = lexicon;
  }

  /** Takes a word's entries in the order of its morphology, and puts the likeliest first. */
  List<Reading> readings(List<Entry> entries) {
    List<Reading> readings = new ArrayList<>();
    float prior = 1;
    for (Entry entry : entries) {
      Map<String, Float> english = new HashMap<>();
      addSenses(entry, english);
      for (Entry.Tie tie : entry.ties()) {
        if (tie.relation() == Relation.TRANSLATION) {
          english.merge(tie.lemma(), (float) tie.weight() / Entry.Tie.ONCE, Float::sum);
        }
      }
      float evidence = sum(english);
      english.replaceAll((lemma, weight) -> weight / evidence);
      readings.add(new Reading(entry, english, prior * (float) Math.sqrt(evidence + 0.1)));
      prior *= NEXT_LEMMA;
    }
    readings.sort(Comparator.comparing(Reading::weight).reversed());
    return readings;
  }

  /** Whether English has a word for it, and not only for something broader. */
  boolean translates(Entry entry) {
    return !entry.related(Relation.TRANSLATION).isEmpty()
        || entry.senses().stream()
            .anyMatch(sense -> !lexicon.members(Language.ENGLISH, sense.synset()).isEmpty());
  }

  private void addSenses(Entry entry, Map<String, Float> english) {
    List<Sense> senses = entry.senses().subList(0, Math.min(MOST_SENSES, entry.senses().size()));
    float total = senses.stream().mapToInt(sense -> sense.count() + 1).sum();
    for (Sense sense : senses) {
      float share = SENSES_WEIGHT * (sense.count() + 1) / total;
      if (!addMembers(sense.synset(), share, english)) {
        for (int parent : lexicon.synset(sense.synset()).hypernyms()) {
          addMembers(parent, BROADER * share, english);
        }
      }
    }
  }

  /** A lemma stands for a synset as far as it is a common word for it, and means little else. */
  private boolean addMembers(int synset, float share, Map<String, Float> english) {
    Map<String, Float> members = new HashMap<>();
    for (Entry member : lexicon.members(Language.ENGLISH, synset)) {
      for (Sense sense : member.senses()) {
        if (sense.synset() == synset) {
          float uses = sense.count() + 0.5f;
          float faithful = uses / (member.count() + 0.5f * member.senses().size());
          float weight = (float) Math.sqrt(uses * faithful);
          members.put(member.lemma(), member.lemma().indexOf(' ') < 0 ? weight : weight / 3);
        }
      }
    }
    float total = sum(members);
    members.forEach((lemma, weight) -> english.merge(lemma, share * weight / total, Float::sum));
    return !members.isEmpty();
  }

  private static float sum(Map<String, Float> weights) {
    return (float) weights.values().stream().mapToDouble(Float::doubleValue).sum();
  }
}
