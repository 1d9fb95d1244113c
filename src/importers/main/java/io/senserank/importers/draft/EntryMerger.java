package io.senserank.importers.draft;

import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Relation;
import io.senserank.lexicon.Sense;
import io.senserank.text.language.Language;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes one entry of what several sources say of a lemma. A user's own senses lead. */
final class EntryMerger {
  private static final int MOST_TRANSLATIONS = 16;

  private final SenseOrder order;

  EntryMerger(Lexicon base) {
    order = new SenseOrder(base);
  }

  Entry merge(String language, Entry old, List<Entry> added) {
    List<Entry.Tie> ties =
        ties(Stream.concat(Stream.of(old), added.stream()).flatMap(e -> e.ties().stream()));
    List<Sense> claims = added.stream().flatMap(entry -> entry.senses().stream()).toList();
    List<Sense> others =
        language.equals(Language.ENGLISH)
            ? english(old, general(claims))
            : order.of(general(old.senses()), general(claims), ties);
    // A synonym does not stop a name from being one.
    boolean proper = !others.isEmpty() && others.get(0).proper();
    Map<Integer, Sense> senses = new LinkedHashMap<>();
    Stream.concat(claims.stream(), old.senses().stream())
        .filter(sense -> sense.partOfSpeech() == Sense.ANY)
        .forEach(own -> senses.put(own.synset(), new Sense(own.synset(), 0, Sense.ANY, proper)));
    others.forEach(sense -> senses.putIfAbsent(sense.synset(), sense));
    return new Entry(old.lemma(), old.inWordNet(), List.copyOf(senses.values()), ties);
  }

  private static List<Sense> general(List<Sense> senses) {
    return senses.stream().filter(sense -> sense.partOfSpeech() != Sense.ANY).toList();
  }

  /** Indexed terms depend on a WordNet lemma's counts and on whether it is a verb: both stay. */
  private static List<Sense> english(Entry old, List<Sense> claims) {
    boolean mayBeVerb =
        !old.inWordNet() || old.senses().stream().anyMatch(sense -> sense.partOfSpeech() == 'v');
    List<Sense> senses = new ArrayList<>(general(old.senses()));
    claims.stream()
        .filter(sense -> mayBeVerb || sense.partOfSpeech() != 'v')
        .forEach(sense -> senses.add(sense.withCount(0)));
    return senses;
  }

  /** The weights of equal ties add up, and the heaviest translations stay. */
  private static List<Entry.Tie> ties(Stream<Entry.Tie> all) {
    Map<Entry.Tie, Integer> weights = new LinkedHashMap<>();
    all.forEach(
        t -> weights.merge(new Entry.Tie(t.relation(), t.lemma()), t.weight(), Integer::sum));
    List<Entry.Tie> ties = new ArrayList<>();
    List<Entry.Tie> translations = new ArrayList<>();
    weights.forEach(
        (tie, weight) ->
            (tie.relation() == Relation.TRANSLATION ? translations : ties)
                .add(new Entry.Tie(tie.relation(), tie.lemma(), weight)));
    translations.stream()
        .sorted(Comparator.comparingInt(Entry.Tie::weight).reversed())
        .limit(MOST_TRANSLATIONS)
        .forEach(ties::add);
    return ties;
  }
}
