package io.senserank.text.word;

import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Relation;
import io.senserank.text.language.Kind;
import io.senserank.text.language.Language;
import io.senserank.text.language.Numbers;
import io.senserank.text.language.Trait;
import io.senserank.text.language.WordLists;
import io.senserank.text.token.Identifiers;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks a token up in the lexicon: the slow step that {@link Vocabulary} caches. */
abstract class WordMaker {
  /** Bounds the memory of a word such as "new" in a lexicon of millions of names. */
  private static final int MOST_PHRASES = 5000;

  private static final Pattern FURTHER_WORD = Pattern.compile("[ -]|'s ");

  final Lexicon lexicon;
  final String code;
  final Language language;
  final WordLists lists;

  WordMaker(Lexicon lexicon, String code, Language language) {
    this.lexicon = lexicon;
    this.code = code;
    this.language = language;
    lists = new WordLists(code, language::fold);
  }

  final Word make(String surface) {
    String form = language.fold(surface);
    WordLists.Listed listed = listed(surface, form);
    if (listed != null) {
      return closedClassWord(form, listed.kind(), listed.meaning());
    }
    String digits = Numbers.digits(language.englishDigits(form));
    if (digits != null) {
      return closedClassWord(form, Kind.NUMBER, digits);
    }
    if (form.codePoints().noneMatch(Character::isLetterOrDigit)) {
      return closedClassWord(form, Kind.SYMBOL, form);
    }
    return contentWord(surface, form);
  }

  /** The word's place in the lists of function words and numbers, or null. */
  abstract WordLists.@Nullable Listed listed(String surface, String form);

  abstract Word contentWord(String surface, String form);

  /** The spelling whose vector a function word or a number takes. */
  abstract String vectorKey(String form, String meaning);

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

  final List<Entry> entriesOf(Stream<String> lemmas) {
    return lemmas.map(lemma -> lexicon.entry(code, lemma)).filter(Objects::nonNull).toList();
  }

  final Word closedClassWord(String form, Kind kind, String meaning) {
    boolean number = kind == Kind.NUMBER;
    return new Word(
        new Word.Forms(form, meaning, meaning, List.of()),
        kind,
        traits(form, meaning),
        number ? Senses.of(entries(form), lexicon) : Senses.NONE,
        lists.ties(meaning),
        phrasesOf(form, form),
        lexicon.vectors().vector(vectorKey(form, meaning)),
        code.equals(Language.ENGLISH) ? null : new Translation(code, List.of(), null));
  }

  final Word.Forms forms(String surface, String form, String lemma) {
    List<String> parts = parts(surface, form).stream().map(language::term).toList();
    return new Word.Forms(form, lemma, language.term(form), parts);
  }

  final List<String> parts(String surface, String form) {
    return isPhrase(form)
        ? List.of()
        : Identifiers.parts(surface).stream().map(language::fold).toList();
  }

  final Set<Trait> traits(String form, String meaning) {
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    if (lists.isSymmetric(meaning)) {
      traits.add(Trait.SYMMETRIC);
    }
    if (lists.asksAnywhere(meaning)) {
      traits.add(Trait.ASKS);
    }
    if (language.isNegated(form)) {
      traits.add(Trait.NEGATED);
    }
    return traits;
  }

  final List<Entry.Tie> ties(String form, String lemma, List<Entry> entries) {
    List<Entry.Tie> ties = new ArrayList<>(lists.ties(lemma));
    if (!lemma.equals(form)) {
      ties.addAll(lists.ties(form));
    }
    entries.forEach(entry -> ties.addAll(entry.ties()));
    language.opposites(lemma).forEach(base -> ties.add(new Entry.Tie(Relation.ANTONYM, base)));
    return ties;
  }

  static Kind kindOf(List<Entry> entries) {
    return entries.stream()
        .flatMap(entry -> entry.senses().stream())
        .findFirst()
        .map(commonest -> commonest.proper() ? Kind.NAME : Kind.COMMON)
        .orElse(Kind.UNKNOWN);
  }

  static boolean isPhrase(String form) {
    return form.indexOf(' ') >= 0;
  }

  final Phrases phrasesOf(String form, String lemma) {
    List<String> phrases =
        Stream.of(lemma, form)
            .distinct()
            // A space, an apostrophe and a hyphen all sort before a full stop.
            .flatMap(
                head ->
                    lexicon.lemmasBetween(code, head + ' ', head + '.', MOST_PHRASES).stream()
                        .filter(
                            phrase ->
                                FURTHER_WORD
                                    .matcher(phrase)
                                    .region(head.length(), phrase.length())
                                    .lookingAt()))
            .toList();
    return phrases.isEmpty() ? Phrases.NONE : new Phrases(phrases);
  }
}
