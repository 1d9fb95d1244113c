package io.senserank.multistage.sentence;

import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Relation;
import io.senserank.lexicon.Sense;
import io.senserank.text.language.Kind;
import io.senserank.text.word.Vocabulary;
import io.senserank.text.word.Word;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The countries that a word stands for, as synsets: WordNet's stand-in for the paper's lists.
 *
 * @param named those that it may be the name of
 * @param ofPeople those whose people it names, as "British" does the UK's
 * @param ofCapital those whose capital it names, as "London" does the UK's
 */
public record Place(Set<Integer> named, Set<Integer> ofPeople, Set<Integer> ofCapital) {
  private static final Place NOWHERE = new Place(Set.of(), Set.of(), Set.of());
  private static final String NATIONAL_CAPITAL = "08691669-n";

  /** WordNet gives each capital such a synonym. */
  private static final Pattern CAPITAL_OF = Pattern.compile("capital of (?:the )?(.+)");

  static Place of(Word word, Vocabulary vocabulary) {
    Lexicon lexicon = vocabulary.lexicon();
    List<Entry> entries = word.isContent() ? vocabulary.entries(word.form()) : List.of();
    Set<Integer> named = properSynsets(entries.stream());
    if (named.isEmpty()) {
      return NOWHERE;
    }
    Stream<String> homelands =
        entries.stream().flatMap(e -> e.related(Relation.NATIONALITY).stream());
    Stream<String> countries =
        named.stream()
            .filter(synset -> word.kind() == Kind.NAME && isCapital(synset, lexicon))
            .flatMap(synset -> lexicon.members("en", synset).stream())
            .map(synonym -> CAPITAL_OF.matcher(synonym.lemma()))
            .filter(Matcher::matches)
            .map(capital -> capital.group(1));
    return new Place(named, synsetsOf(homelands, lexicon), synsetsOf(countries, lexicon));
  }

  public boolean isPeopleOf(Place other) {
    return !Collections.disjoint(ofPeople, other.named);
  }

  public boolean isCapitalOf(Place other) {
    return !Collections.disjoint(ofCapital, other.named)
        || !Collections.disjoint(ofCapital, other.ofPeople);
  }

  private static boolean isCapital(int synset, Lexicon lexicon) {
    for (int hypernym : lexicon.synset(synset).hypernyms()) {
      if (lexicon.synset(hypernym).key().equals(NATIONAL_CAPITAL)) {
        return true;
      }
    }
    return false;
  }

  private static Set<Integer> synsetsOf(Stream<String> names, Lexicon lexicon) {
    return properSynsets(names.map(name -> lexicon.entry("en", name)).filter(Objects::nonNull));
  }

  private static Set<Integer> properSynsets(Stream<Entry> entries) {
    return entries
        .flatMap(entry -> entry.senses().stream())
        .filter(Sense::proper)
        .map(Sense::synset)
        .collect(Collectors.toUnmodifiableSet());
  }
}
