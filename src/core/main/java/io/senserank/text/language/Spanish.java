package io.senserank.text.language;

import io.senserank.lexicon.FormTable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tartarus.snowball.ext.SpanishStemmer;

/** Lemmas from a full table of inflected forms. Accents are ignored, as writers often omit them. */
final class Spanish implements Language {
  private static final String ACCENTED = "áéíóúüàèìòù";
  private static final String PLAIN = "aeiouuaeiou";
  private static final Pattern WITH_PRONOUN = Pattern.compile("(.{2,}?)(?:[mts]e|n?os|l[aeo]s?)");
  private static final int MOST_PRONOUNS = 2;
  private static final Pattern REVERSED = Pattern.compile("(?:des|anti)([a-zñ]{4,})");
  private static final Pattern DERIVED =
      Pattern.compile("(.{3,}?)(?:a?mente|e?c?it[oa]|ill[oa]|isim[oa]|[ai](?:d[oa]|dora?|cion)|a)");
  private static final List<String> ENDINGS = List.of("o", "a", "", "e", "ar", "er", "ir");

  private final FormTable forms;

  Spanish(FormTable forms) {
    this.forms = forms;
  }

  @Override
  public String fold(String surface) {
    return Spelling.replaceLetters(Language.super.fold(surface), ACCENTED, PLAIN);
  }

  @Override
  public List<String> lemmas(String form) {
    List<String> lemmas = analyses(form);
    return lemmas.isEmpty()
        ? List.of(form)
        : lemmas.stream().map(lemma -> lemma.replace(VERB, "")).distinct().toList();
  }

  @Override
  public boolean isNative(String form) {
    return !analyses(form).isEmpty();
  }

  private List<String> analyses(String form) {
    List<String> found = forms.get(form);
    if (found.isEmpty() && form.indexOf('n') >= 0) {
      found = forms.get(form.replaceFirst("(?<=[aeiou])n(?=[aeiou])", "ñ"));
    }
    // Pronouns attach to verbs: dámelo.
    String host = form;
    for (int pronouns = 0; found.isEmpty() && pronouns < MOST_PRONOUNS; pronouns++) {
      Matcher attached = WITH_PRONOUN.matcher(host);
      host = attached.matches() ? attached.group(1) : "";
      found = forms.get(host).stream().filter(lemma -> lemma.endsWith(VERB)).toList();
    }
    return found;
  }

  @Override
  public String term(String form) {
    SpanishStemmer stemmer = new SpanishStemmer();
    stemmer.setCurrent(lemmas(form).get(0));
    stemmer.stem();
    return stemmer.getCurrent();
  }

  @Override
  public List<String> opposites(String lemma) {
    Matcher reversed = REVERSED.matcher(lemma);
    return reversed.matches() ? List.of(reversed.group(1)) : List.of();
  }

  @Override
  public List<String> guesses(String lemma) {
    Matcher derived = DERIVED.matcher(lemma);
    List<String> guesses = new ArrayList<>();
    if (derived.matches() && isNative(lemma)) {
      ENDINGS.forEach(ending -> guesses.add(derived.group(1) + ending));
    }
    return guesses;
  }

  @Override
  public String englishDigits(String form) {
    return Numbers.withDecimalPoint(form);
  }

  @Override
  public String romanise(String form) {
    return Spelling.ascii(form).replaceFirst("^es(?=[ptc])", "s").replaceFirst("dad$", "ty");
  }
}
