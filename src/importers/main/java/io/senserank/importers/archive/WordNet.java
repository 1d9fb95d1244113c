package io.senserank.importers.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.senserank.importers.archive.WordNetSynset.Pointer;
import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Relation;
import io.senserank.lexicon.Sense;
import io.senserank.lexicon.Synset;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.apache.commons.io.IOUtils;

/** Reads Princeton WordNet 3.0 from its Maven artifact. */
final class WordNet {
  private static final String FOLDER = "net/sf/extjwnl/data/wordnet/wn30/";

  /** In this order a synset's id is its number in the Interlingual Index, less one. */
  private static final List<String> PARTS_OF_SPEECH = List.of("adj", "adv", "verb", "noun");

  /** The part of speech that each digit of a sense key stands for. */
  private static final String SENSE_KEY_TYPES = "-nvara";

  private record RankedSense(Sense sense, int rank) {}

  private static final Comparator<RankedSense> COMMONEST_FIRST =
      Comparator.<RankedSense>comparingInt(ranked -> -ranked.sense().count())
          .thenComparingInt(RankedSense::rank);

  private final List<WordNetSynset> synsets = new ArrayList<>();
  private final Object2IntMap<String> ids = new Object2IntOpenHashMap<>();
  private final Map<String, List<RankedSense>> senses = new HashMap<>();
  private final Map<String, Set<Entry.Tie>> ties = new HashMap<>();

  WordNet() throws IOException {
    for (String partOfSpeech : PARTS_OF_SPEECH) {
      for (String line : lines("data." + partOfSpeech)) {
        WordNetSynset synset = WordNetSynset.parse(line);
        ids.put(synset.key(), synsets.size());
        synsets.add(synset);
      }
      lines(partOfSpeech + ".exc").forEach(this::addIrregularForm);
    }
    lines("index.sense").forEach(this::addSense);
    for (WordNetSynset synset : synsets) {
      synset.pointers().forEach(pointer -> addTie(synset, pointer));
    }
  }

  void writeTo(RecordFiles records) throws IOException {
    for (WordNetSynset synset : synsets) {
      int[] neighbours = targets(synset, pointer -> !pointer.target().equals(synset.key()));
      int[] hypernyms = targets(synset, pointer -> pointer.symbol().startsWith("@"));
      records.add(new Synset(synset.key(), neighbours, hypernyms), synset.definition());
    }
    Set<String> lemmas = new TreeSet<>(senses.keySet());
    lemmas.addAll(ties.keySet());
    for (String lemma : lemmas) {
      List<Sense> ordered =
          senses.getOrDefault(lemma, List.of()).stream()
              .sorted(COMMONEST_FIRST)
              .map(RankedSense::sense)
              .toList();
      List<Entry.Tie> related = List.copyOf(ties.getOrDefault(lemma, Set.of()));
      records.add("en", new Entry(lemma, !ordered.isEmpty(), ordered, related));
    }
  }

  private int[] targets(WordNetSynset synset, Predicate<Pointer> wanted) {
    return synset.pointers().stream()
        .filter(wanted)
        .mapToInt(pointer -> ids.getInt(pointer.target()))
        .sorted()
        .distinct()
        .toArray();
  }

  private void addSense(String line) {
    String[] fields = line.split(" ", -1);
    int percent = fields[0].indexOf('%');
    String word = fields[0].substring(0, percent);
    char partOfSpeech = SENSE_KEY_TYPES.charAt(fields[0].charAt(percent + 1) - '0');
    int id = ids.getInt(WordNetSynset.key(fields[1], partOfSpeech));
    boolean proper = !synsets.get(id).words().contains(word);
    Sense sense = new Sense(id, Integer.parseInt(fields[3]), partOfSpeech, proper);
    senses
        .computeIfAbsent(lemma(word), lemma -> new ArrayList<>())
        .add(new RankedSense(sense, Integer.parseInt(fields[2])));
  }

  private void addIrregularForm(String line) {
    String[] words = line.split(" ", -1);
    for (int i = 1; i < words.length; i++) {
      tie(words[0], Relation.BASE_FORM, words[i]);
    }
  }

  private void addTie(WordNetSynset synset, Pointer pointer) {
    if (pointer.sourceWord() == 0 || !Set.of("!", "+", "\\", "<").contains(pointer.symbol())) {
      return;
    }
    String from = synset.words().get(pointer.sourceWord() - 1);
    String to = synsets.get(ids.getInt(pointer.target())).words().get(pointer.targetWord() - 1);
    boolean names = Character.isUpperCase(from.charAt(0)) && Character.isUpperCase(to.charAt(0));
    Relation relation =
        pointer.symbol().equals("!")
            ? Relation.ANTONYM
            : names ? Relation.NATIONALITY : Relation.DERIVATION;
    tie(from, relation, to);
    tie(to, relation, from);
  }

  private void tie(String from, Relation relation, String to) {
    if (!from.equalsIgnoreCase(to)) {
      ties.computeIfAbsent(lemma(from), lemma -> new LinkedHashSet<>())
          .add(new Entry.Tie(relation, lemma(to)));
    }
  }

  private static String lemma(String word) {
    return word.toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** Lines of the licence, which heads some files, begin with a space. */
  private static List<String> lines(String file) throws IOException {
    String text = IOUtils.resourceToString(FOLDER + file, UTF_8, WordNet.class.getClassLoader());
    return text.lines().filter(line -> !line.startsWith(" ")).toList();
  }
}
