package io.senserank.text.language;

import io.senserank.cache.BoundedCache;
import io.senserank.lexicon.FormTable;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lemmas from a table of forms with their suffixes, after the clitics in front are taken off.
 * Diacritics and the variants of alef, yeh and teh marbuta are ignored.
 */
final class Arabic implements Language {
  private static final String VARIANTS = "ٱیکپڤگچ٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹٫٬٪";
  private static final String STANDARD = "ايكبفجج01234567890123456789.,%";
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\u0653-\\u065F\\u0670]");

  /** Only a noun follows the article or a preposition, and only a verb the mark of the future. */
  private static final List<String> ARTICLES =
      List.of("ال", "وال", "بال", "لل", "فال", "كال", "وبال", "ولل", "فبال", "فلل", "وكال");

  private static final List<String> PREPOSITIONS = List.of("ب", "ك", "وب", "فب");
  private static final List<String> PARTICLES = List.of("و", "ل", "ف", "ول", "فل");
  private static final List<String> FUTURE = List.of("س", "وس", "فس");
  private static final Pattern WITH_PRONOUN = Pattern.compile("(.{3,}?)(?:هما|ه[امن]?|كم?|نا)");
  private static final int SHORTEST_STEM = 2;

  /** A pattern of word formation, and the words that one so formed may come from. */
  private record Formation(Pattern derived, List<String> bases) {
    Formation(String derived, String... bases) {
      this(Pattern.compile(derived), List.of(bases));
    }
  }

  /** Endings first, then broken plurals, participles and verbal nouns. */
  private static final List<Formation> FORMATIONS =
      List.of(
          new Formation("(.{3,})(?:ات|ون|ين|ان)", "$1", "$1ه"),
          new Formation("(.{3,}?)(?:يه|يا|ه|ا|ي)", "$1", "$1ه", "$1ا", "$1يا"),
          new Formation("ا(.)(.)ا(.)", "$1$2$3", "ا$1$2$3"),
          new Formation("(.)(.)(.)اء", "$1$2ي$3", "ا$1$2$3", "$1ا$2$3"),
          new Formation("(.)(.)ائ(.)", "$1$2ي$3ه", "$1$2ا$3ه"),
          new Formation("(.)وا(.)(.)", "$1ا$2$3", "$1ا$2$3ه"),
          new Formation("(..)ا(.)ي(.)", "$1$2و$3", "$1$2ا$3", "$1$2ي$3"),
          new Formation("(..)ا(..)", "$1$2", "$1$2ه"),
          new Formation("(..)[اوي](.)", "$1$2", "$1$2ه", "$1ي$2"),
          new Formation("(.)ا(..)", "$1$2"),
          new Formation("[مت](..)[وي](.)", "$1$2"),
          new Formation("م(ست...|.ت..|ن...)", "ا$1"),
          new Formation("(است..|ا.ت.|ان..)ا(.)", "$1$2"),
          new Formation("[مات](.{3,})", "$1"),
          new Formation("(.{3,})", "$1ه", "ال$1"));

  private static final String LETTERS = "ابتثجحخدذرزسشصضطظعغفقكلمنهويءؤئ";
  private static final String SOUNDS = "abttghkddrzsssdtzagfkklmnhuiaui";

  private final FormTable forms;

  /** Making a word asks several times. */
  private final BoundedCache<Set<String>> recent = new BoundedCache<>(1024);

  Arabic(FormTable forms) {
    this.forms = forms;
  }

  @Override
  public String fold(String surface) {
    String visible = INVISIBLE.matcher(Language.super.fold(surface)).replaceAll("");
    String folded =
        ArabicLightStemmer.normalise(Spelling.replaceLetters(visible, VARIANTS, STANDARD));
    return folded.isEmpty() ? surface : folded;
  }

  @Override
  public List<String> lemmas(String form) {
    Set<String> lemmas = new LinkedHashSet<>(analyses(form));
    if (lemmas.isEmpty()) {
      // A name: its first letter may be its own, or a clitic.
      lemmas.addAll(after(ARTICLES, form));
      lemmas.add(form);
      lemmas.addAll(after(PARTICLES, form));
      lemmas.addAll(after(PREPOSITIONS, form));
    }
    return List.copyOf(lemmas);
  }

  @Override
  public boolean isNative(String form) {
    return !analyses(form).isEmpty();
  }

  private Set<String> analyses(String form) {
    return recent.get(0, form, this::analyse);
  }

  private Set<String> analyse(String form) {
    Set<String> lemmas = withoutClitics(form);
    // The table lacks the possessives of many nouns.
    Matcher owned = WITH_PRONOUN.matcher(form);
    if (lemmas.isEmpty() && owned.matches()) {
      lemmas.addAll(withoutClitics(owned.group(1).replaceFirst("(?<!ا)ت$", "ه")));
      lemmas.addAll(withoutClitics(owned.group(1).replaceFirst("[ئؤ]$", "ء")));
    }
    return lemmas;
  }

  private Set<String> withoutClitics(String form) {
    Set<String> lemmas = new LinkedHashSet<>();
    after(ARTICLES, form).forEach(stem -> add(stem, true, false, lemmas));
    add(form, true, true, lemmas);
    after(PARTICLES, form).forEach(stem -> add(stem, true, true, lemmas));
    after(PREPOSITIONS, form).forEach(stem -> add(stem, true, false, lemmas));
    after(FUTURE, form).forEach(stem -> add(stem, false, true, lemmas));
    return lemmas;
  }

  private void add(String stem, boolean nouns, boolean verbs, Set<String> lemmas) {
    for (String lemma : forms.get(stem)) {
      if (lemma.endsWith(VERB) ? verbs : nouns) {
        lemmas.add(lemma.replace(VERB, ""));
      }
    }
  }

  private static List<String> after(List<String> clitics, String form) {
    List<String> stems = new ArrayList<>(1);
    for (String clitic : clitics) {
      if (form.startsWith(clitic) && form.length() >= clitic.length() + SHORTEST_STEM) {
        stems.add(form.substring(clitic.length()));
      }
    }
    return stems;
  }

  @Override
  public String term(String form) {
    return ArabicLightStemmer.withoutSuffixes(lemmas(form).get(0));
  }

  @Override
  public List<String> guesses(String lemma) {
    List<String> guesses = new ArrayList<>();
    // The patterns of the inner vowels would find a root in any foreign name.
    for (Formation formation : isNative(lemma) ? FORMATIONS : FORMATIONS.subList(0, 2)) {
      Matcher whole = formation.derived().matcher(lemma);
      if (whole.matches()) {
        formation.bases().forEach(base -> guesses.add(fill(base, whole)));
      }
    }
    return guesses;
  }

  private static String fill(String base, Matcher match) {
    String word = base;
    for (int group = 1; group <= match.groupCount(); group++) {
      word = word.replace("$" + group, match.group(group));
    }
    return word;
  }

  /** Not its lemma: without vowels, too many words have a function word for theirs. */
  @Override
  public List<String> listedAs(String form) {
    boolean joined = form.startsWith("و") || (form.startsWith("ف") && forms.get(form).isEmpty());
    return joined ? List.of(form.substring(1)) : List.of();
  }

  /** A conjunction or preposition is written against a number too. */
  @Override
  public String englishDigits(String form) {
    return form.replaceFirst("^[وبل]?(?:ال)?(\\d[\\d.,]*)م?$", "$1");
  }

  @Override
  public String romanise(String form) {
    String sounds = form.replace("تش", "ش").replaceFirst("ه$", "ا").replaceFirst("^ا(?=[وي])", "");
    return Spelling.replaceLetters(sounds, LETTERS, SOUNDS);
  }
}
