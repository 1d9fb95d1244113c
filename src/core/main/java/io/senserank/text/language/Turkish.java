package io.senserank.text.language;

import io.senserank.cache.BoundedCache;
import io.senserank.lexicon.FormTable;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Finds every stem that a word begins with and whose rest is a chain of suffixes. The table maps a
 * stem in ASCII to "STEM LEMMA", so that a word typed without its Turkish letters is still found.
 */
final class Turkish implements Language {
  private static final Locale TURKEY = Locale.forLanguageTag("tr");
  private static final Pattern AFTER_NAME = Pattern.compile("(?<=.)'.*");
  private static final int LONGEST_WORD = 48;

  private record Analysis(String lemma, boolean negated, boolean predicate) {}

  private final FormTable stems;

  /** Making a word asks several times. */
  private final BoundedCache<List<Analysis>> recent = new BoundedCache<>(1024);

  Turkish(FormTable stems) {
    this.stems = stems;
  }

  @Override
  public String fold(String surface) {
    String lower = Normalizer.normalize(surface, Normalizer.Form.NFKC).toLowerCase(TURKEY);
    return Spelling.replaceLetters(lower.replace("i\u0307", "i"), "âîû’", "aiu'");
  }

  @Override
  public List<String> lemmas(String form) {
    String name = AFTER_NAME.matcher(form).replaceFirst("");
    List<String> lemmas = analyses(name).stream().map(Analysis::lemma).distinct().toList();
    if (lemmas.isEmpty() || !(name.equals(form) || lemmas.contains(name))) {
      // In a foreign word such as "Intel", the capital stood for a dotted i.
      return List.of(form.indexOf(' ') < 0 ? name.replace('ı', 'i') : form);
    }
    return name.equals(form) ? lemmas : List.of(name);
  }

  @Override
  public String term(String form) {
    return lemmas(form).get(0);
  }

  @Override
  public boolean isNative(String form) {
    return !analyses(form).isEmpty();
  }

  @Override
  public boolean isNegated(String form) {
    List<Analysis> analyses = analyses(form);
    return !analyses.isEmpty() && analyses.get(0).negated();
  }

  private List<Analysis> analyses(String form) {
    return recent.get(0, form, this::analyse);
  }

  /** The longest stem first, but a noun as a predicate last. */
  private List<Analysis> analyse(String form) {
    String ascii = Spelling.ascii(form);
    if (ascii.length() != form.length() || form.length() > LONGEST_WORD) {
      return List.of();
    }
    TurkishSuffixes suffixes = new TurkishSuffixes(ascii);
    List<Analysis> asTyped = new ArrayList<>();
    List<Analysis> respelled = new ArrayList<>();
    for (int end = form.length(); end > 0; end--) {
      for (String row : stems.get(ascii.substring(0, end))) {
        String stem = row.substring(0, end);
        String lemma = row.substring(end + 1).replace(VERB, "");
        boolean verb = row.endsWith(VERB);
        if (fits(stem, lemma, verb, suffixes) && suffixes.follow(end, verb)) {
          (form.startsWith(stem) ? asTyped : respelled)
              .add(
                  new Analysis(
                      lemma, verb && suffixes.negate(end), !verb && suffixes.predicate(end)));
        }
      }
    }
    List<Analysis> found =
        asTyped.isEmpty() && form.replace('ı', 'i').equals(ascii) ? respelled : asTyped;
    found.sort(Comparator.comparing(Analysis::predicate));
    return found;
  }

  /**
   * A stem changes only before a vowel (kitab-ı), and loses its last one before -yor (oyn-uyor).
   */
  private static boolean fits(String stem, String lemma, boolean verb, TurkishSuffixes suffixes) {
    String root = verb ? lemma.substring(0, lemma.length() - "mak".length()) : lemma;
    if (root.equals(stem)) {
      return true;
    }
    return root.startsWith(stem)
        ? suffixes.startWithProgressive(stem.length())
        : suffixes.startWithVowel(stem.length());
  }

  @Override
  public List<String> opposites(String lemma) {
    return lemma.matches(".{3,}s[ıiuü]z")
        ? List.of(lemma.replaceFirst("s(.)z$", "l$1"))
        : List.of();
  }

  /** A word that the table of stems lacks, without what may be its suffixes. */
  @Override
  public List<String> guesses(String lemma) {
    TurkishSuffixes suffixes = new TurkishSuffixes(Spelling.ascii(lemma));
    List<String> guesses = new ArrayList<>();
    for (int end = lemma.length() - 1; end >= 4 && lemma.length() <= LONGEST_WORD; end--) {
      if (Spelling.ascii(lemma).length() == lemma.length() && suffixes.follow(end, false)) {
        guesses.add(lemma.substring(0, end));
      }
    }
    return guesses;
  }

  @Override
  public String englishDigits(String form) {
    return Numbers.withDecimalPoint(AFTER_NAME.matcher(form).replaceFirst(""));
  }

  @Override
  public String romanise(String form) {
    return Spelling.ascii(form.replace("ç", "ch").replace("ş", "sh"));
  }
}
