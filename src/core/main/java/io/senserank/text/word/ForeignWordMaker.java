package io.senserank.text.word;

import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Relation;
import io.senserank.lexicon.Sense;
import io.senserank.text.language.Kind;
import io.senserank.text.language.Language;
import io.senserank.text.language.Sound;
import io.senserank.text.language.Spelling;
import io.senserank.text.language.WordLists;
import io.senserank.text.word.Translation.Option;
import io.senserank.text.word.Translator.Reading;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the content words of any language but English. A word takes its vector, its weight and its
 * opposites from its English translations, which is what lets one measure serve every language.
 */
final class ForeignWordMaker extends WordMaker {
  private static final int MOST_OPTIONS = 10;
  private static final int MOST_GUESSES = 2;
  private static final float LEAST_LIKELY = 0.02f;

  /** The weight of an unknown word itself, beside the English words that it sounds like. */
  private static final float AS_SPELLED = 0.1f;

  private final Vocabulary english;
  private final Translator translator;
  private final Loanwords loanwords;

  ForeignWordMaker(Lexicon lexicon, String code, Language language) {
    super(lexicon, code, language);
    english = Vocabulary.of(lexicon, Language.ENGLISH);
    translator = new Translator(lexicon);
    loanwords = new Loanwords(lexicon, language);
  }

  /** A listed word may be inflected, or have a clitic. */
  @Override
  WordLists.@Nullable Listed listed(String surface, String form) {
    WordLists.Listed listed = lists.find(surface, form);
    for (String other : listed == null ? language.listedAs(form) : List.<String>of()) {
      listed = other.equals(form) ? null : lists.find(other, other);
    }
    return listed;
  }

  @Override
  String vectorKey(String form, String meaning) {
    return meaning;
  }

  /** A word without a meaning of its own takes that of a word that it may derive from. */
  @Override
  List<Entry> entries(String form) {
    List<Entry> entries = super.entries(form);
    String lemma = language.lemmas(form).get(0);
    if (isPhrase(form)
        || entries.stream().anyMatch(translator::translates)
        || (!language.isNative(form) && loanwords.isEnglish(lemma))) {
      return entries;
    }
    Stream<Entry> guesses =
        entriesOf(language.guesses(lemma).stream()).stream().filter(translator::translates);
    return Stream.concat(entries.stream(), guesses.limit(MOST_GUESSES)).toList();
  }

  @Override
  Word contentWord(String surface, String form) {
    boolean name = isEnglishName(surface, form);
    List<String> lemmas = name ? List.of(form) : language.lemmas(form);
    List<Reading> readings = translator.readings(name ? List.of() : entries(form));
    Map<String, Float> shares = new HashMap<>();
    for (Reading reading : readings) {
      reading
          .english()
          .forEach((e, share) -> shares.merge(e, share * reading.weight(), Float::sum));
    }
    boolean borrowed = shares.isEmpty();
    List<Option> options = options(borrowed ? borrowings(form, lemmas) : shares);
    List<Entry> entries = weighed(readings);
    List<Entry> inEnglish = options.isEmpty() ? List.of() : english.entries(options.get(0).lemma());
    List<Entry> meanings =
        entries.stream().allMatch(e -> e.senses().isEmpty()) ? inEnglish : entries;
    String lemma = entries.isEmpty() ? lemmas.get(0) : entries.get(0).lemma();
    Kind kind = kindOf(meanings);
    boolean mayBeName = borrowed || kind != Kind.COMMON || !language.isNative(form);
    Word.Forms forms = forms(surface, form, lemma);
    return new Word(
        forms,
        kind,
        traits(form, options.isEmpty() ? lemma : options.get(0).lemma()),
        Senses.of(meanings, lexicon),
        ties(form, lemma, entries, options, inEnglish),
        isPhrase(form) ? Phrases.NONE : phrasesOf(form, lemma),
        isPhrase(form)
            ? new float[lexicon.vectors().dimensions()]
            : options.isEmpty() ? ownVector(forms.term()) : vectorOf(options),
        new Translation(code, options, mayBeName ? new Sound(language.romanise(lemma)) : null));
  }

  /** "Obama" is no form of the Turkish "oba". */
  private boolean isEnglishName(String surface, String form) {
    return Character.isUpperCase(surface.charAt(0))
        && form.length() > 3
        && !language.lemmas(form).contains(form)
        && loanwords.isEnglish(form)
        && loanwords.isName(form)
        && lexicon.entry(code, form) == null;
  }

  /** A word that the lexicon lacks is an English one as it stands, or sounds like one. */
  private Map<String, Float> borrowings(String form, List<String> lemmas) {
    String plain = Spelling.ascii(lemmas.get(0));
    if (loanwords.isEnglish(plain)) {
      return Map.of(plain, 1f);
    }
    Map<String, Float> alike = loanwords.like(lemmas, language.isNative(form));
    if (plain.chars().allMatch(c -> c < 0x80) && !language.isNative(form)) {
      alike.put(plain, AS_SPELLED);
    }
    return alike;
  }

  private List<Option> options(Map<String, Float> shares) {
    float top = shares.values().stream().max(Comparator.naturalOrder()).orElse(1f);
    return shares.entrySet().stream()
        .filter(share -> share.getValue() >= LEAST_LIKELY * top)
        .sorted(
            Map.Entry.<String, Float>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .limit(MOST_OPTIONS)
        .map(
            s ->
                new Option(s.getKey(), Spelling.hash(english.term(s.getKey())), s.getValue() / top))
        .toList();
  }

  /** The entries, with the counts of each one's senses scaled by how likely it is. */
  private static List<Entry> weighed(List<Reading> readings) {
    List<Entry> entries = new ArrayList<>();
    for (Reading reading : readings) {
      float scale = reading.weight() / readings.get(0).weight();
      Entry entry = reading.entry();
      List<Sense> senses =
          entry.senses().stream().map(s -> s.withCount(Math.round(scale * s.count()))).toList();
      entries.add(new Entry(entry.lemma(), false, senses, entry.ties()));
    }
    return entries;
  }

  private List<Entry.Tie> ties(
      String form, String lemma, List<Entry> entries, List<Option> options, List<Entry> inEnglish) {
    List<Entry.Tie> ties = new ArrayList<>(ties(form, lemma, entries));
    ties.removeIf(tie -> tie.relation() == Relation.TRANSLATION);
    entries.stream().skip(1).forEach(e -> ties.add(new Entry.Tie(Relation.BASE_FORM, e.lemma())));
    inEnglish.stream().limit(1).forEach(entry -> ties.addAll(entry.ties()));
    options.stream().limit(1).forEach(option -> ties.addAll(lists.ties(option.lemma())));
    options.forEach(option -> ties.add(new Entry.Tie(Relation.TRANSLATION, option.lemma())));
    return ties;
  }

  /** The direction of the translations' sum, and their mean length. */
  private float[] vectorOf(List<Option> options) {
    float[] sum = new float[lexicon.vectors().dimensions()];
    float lengths = 0;
    float total = 0;
    for (Option option : options) {
      float[] vector = lexicon.vectors().vector(option.lemma());
      float share = option.likelihood();
      float length = length(vector);
      for (int i = 0; i < sum.length; i++) {
        sum[i] += share * vector[i] / (length + 0.01f);
      }
      lengths += share * length;
      total += share;
    }
    float scale = lengths / total / (length(sum) + 1e-6f);
    for (int i = 0; i < sum.length; i++) {
      sum[i] *= scale;
    }
    return sum;
  }

  /** A direction of its own lets a word without a translation match only itself. */
  private float[] ownVector(String term) {
    float[] vector = new float[lexicon.vectors().dimensions()];
    lexicon.vectors().addNoise(term, vector);
    return vector;
  }

  private static float length(float[] vector) {
    float squares = 0;
    for (float component : vector) {
      squares += component * component;
    }
    return (float) Math.sqrt(squares);
  }
}
