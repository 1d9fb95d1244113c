package io.senserank.text;

import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Relation;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Looks a token up in the lexicon: the slow step that {@link Vocabulary} caches. */
final class WordMaker {
  /** Bounds the memory of a word such as "new" in a lexicon of millions of names. */
  private static final int MOST_PHRASES = 5000;

  private final Lexicon lexicon;
  private final String code;
  private final Language language;
  private final WordLists lists;

  WordMaker(Lexicon lexicon, String code, Language language) {
    this.lexicon = lexicon;
    this.code = code;
    this.language = language;
    lists = new WordLists(code, language::fold);
  }

  Word make(String surface) {
    String form = language.fold(surface);
    WordLists.Listed listed = lists.find(surface, form);
    if (listed != null) {
      return closedClassWord(form, listed.kind(), listed.meaning());
    }
    String digits = Numbers.digits(form);
    if (digits != null) {
      return closedClassWord(form, Kind.NUMBER, digits);
    }
    if (form.codePoints().noneMatch(Character::isLetterOrDigit)) {
      return closedClassWord(form, Kind.SYMBOL, form);
    }
    return contentWord(surface, form);
  }

  /** The entries of a folded word's lemmas, likeliest first. */
  List<Entry> entries(String form) {
    Set<String> lemmas = new LinkedHashSet<>(language.lemmas(form));
    lemmas.add(form);
    List<Entry> entries = new ArrayList<>(entriesOf(lemmas.stream()));
    if (entries.stream().allMatch(entry -> entry.senses().isEmpty())) {
      List<Entry> bases =
          entriesOf(entries.stream().flatMap(entry -> entry.related(Relation.BASE_FORM).stream()));
      entries.addAll(0, bases);
    }
    return entries;
  }

  private List<Entry> entriesOf(Stream<String> lemmas) {
    return lemmas.map(lemma -> lexicon.entry(code, lemma)).filter(Objects::nonNull).toList();
  }

  private Word closedClassWord(String form, Kind kind, String meaning) {
    boolean number = kind == Kind.NUMBER;
    return new Word(
        new Word.Forms(form, meaning, meaning, List.of()),
        kind,
        lists.isSymmetric(meaning),
        number ? Senses.of(entries(form), lexicon) : Senses.NONE,
        lists.ties(meaning),
        phrasesOf(form, form),
        lexicon.vectors().vector(code.equals("en") ? form : meaning));
  }

  private Word contentWord(String surface, String form) {
    List<Entry> entries = entries(form);
    String lemma = entries.isEmpty() ? language.lemmas(form).get(0) : entries.get(0).lemma();
    boolean phrase = form.indexOf(' ') >= 0;
    List<String> parts =
        phrase ? List.of() : Identifiers.parts(surface).stream().map(language::fold).toList();
    List<Entry.Tie> ties = new ArrayList<>(lists.ties(lemma));
    if (!lemma.equals(form)) {
      ties.addAll(lists.ties(form));
    }
    entries.forEach(entry -> ties.addAll(entry.ties()));
    language.opposites(lemma).forEach(base -> ties.add(new Entry.Tie(Relation.ANTONYM, base)));
    return new Word(
        new Word.Forms(
            form, lemma, language.term(form), parts.stream().map(language::term).toList()),
        kindOf(entries),
        lists.isSymmetric(lemma),
        Senses.of(entries, lexicon),
        ties,
        phrase ? Phrases.NONE : phrasesOf(form, lemma),
        phrase ? new float[0] : vectorOf(form, entries.isEmpty() ? parts : List.of()));
  }

  private static Kind kindOf(List<Entry> entries) {
    return entries.stream()
        .flatMap(entry -> entry.senses().stream())
        .findFirst()
        .map(commonest -> commonest.proper() ? Kind.NAME : Kind.COMMON)
        .orElse(Kind.UNKNOWN);
  }

  private float[] vectorOf(String form, List<String> parts) {
    float[] vector = lexicon.vectors().vector(form);
    // An identifier's word pieces rarely fall on its joints, so its parts have half the say.
    for (int i = 0; i < vector.length && !parts.isEmpty(); i++) {
      vector[i] /= 2;
    }
    for (String part : parts) {
      float[] partVector = lexicon.vectors().vector(part);
      for (int i = 0; i < vector.length; i++) {
        vector[i] += partVector[i] / 2;
      }
    }
    return vector;
  }

  private Phrases phrasesOf(String form, String lemma) {
    List<String> phrases =
        Stream.of(lemma, form)
            .distinct()
            .flatMap(head -> Stream.of(head + ' ', head + '-', head + "'s "))
            .flatMap(prefix -> lexicon.lemmasStartingWith(code, prefix, MOST_PHRASES).stream())
            .toList();
    return phrases.isEmpty() ? Phrases.NONE : new Phrases(phrases);
  }
}
