package io.senserank.text.language;

import edu.stanford.nlp.process.Morphology;
import io.senserank.cache.BoundedCache;
import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Sense;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tartarus.snowball.ext.EnglishStemmer;

/**
 * CoreNLP's lemmas, checked against WordNet: without a tagger it turns "india" into "indium" and
 * "bad" into "bid".
 */
final class English implements Language {
  /** CoreNLP fails on some other input, and has nothing to say about it. */
  private static final Pattern INFLECTABLE = Pattern.compile("[a-z]{3,40}");

  private static final Pattern DEGREE = Pattern.compile("([a-z]{3,})(?:er|est)");
  private static final Pattern BRITISH = Pattern.compile("is(?=(?:e[sdr]?|ing|ations?)$)");
  private static final Pattern REVERSED = Pattern.compile("(?:un|dis|de|non|anti)-?([a-z]{3,})");

  /** Making a word asks several times. */
  private final BoundedCache<List<String>> recent = new BoundedCache<>(1024);

  private final Lexicon lexicon;
  private @Nullable Morphology morphology;

  English(Lexicon lexicon) {
    this.lexicon = lexicon;
  }

  @Override
  public String fold(String surface) {
    return Spelling.ascii(Language.super.fold(surface));
  }

  @Override
  public List<String> lemmas(String form) {
    return recent.get(0, form, this::findLemmas);
  }

  private List<String> findLemmas(String form) {
    if (form.equals("is") || form.equals("am")) {
      return List.of("be");
    }
    String base = INFLECTABLE.matcher(form).matches() ? base(form) : form;
    Entry baseEntry = base.equals(form) ? null : wordNetEntry(base);
    if (baseEntry == null) {
      return List.of(form);
    }
    boolean verbEnding = form.endsWith("ing") || form.endsWith("ed");
    if ((verbEnding && baseEntry.senses().stream().noneMatch(English::isVerb))
        || (form.endsWith("s") && base.length() < 3 && baseEntry.count() < 20)) {
      return List.of(form);
    }
    Entry own = wordNetEntry(form);
    if (own == null) {
      return List.of(base);
    }
    int baseCount =
        baseEntry.senses().stream()
            .filter(s -> !verbEnding || isVerb(s))
            .mapToInt(Sense::count)
            .sum();
    if (baseCount > own.count()) {
      return List.of(base, form);
    }
    return verbEnding || form.equals(base + 's') ? List.of(form, base) : List.of(form);
  }

  @Override
  public String term(String form) {
    String lemma = lemmas(form).get(0);
    if (!INFLECTABLE.matcher(lemma).matches()) {
      return lemma;
    }
    EnglishStemmer stemmer = new EnglishStemmer();
    stemmer.setCurrent(lemma);
    stemmer.stem();
    return stemmer.getCurrent();
  }

  /** Without a tagger CoreNLP leaves "tallest" alone, and WordNet spells the American way. */
  @Override
  public List<String> guesses(String lemma) {
    Matcher degree = DEGREE.matcher(lemma);
    if (degree.matches()) {
      String stem = degree.group(1);
      return Stream.of(stem, stem + 'e').filter(this::isAdjective).toList();
    }
    String american = BRITISH.matcher(lemma).replaceFirst("iz");
    return american.equals(lemma) ? List.of() : lemmas(american);
  }

  private boolean isAdjective(String lemma) {
    Entry entry = wordNetEntry(lemma);
    return entry != null
        && entry.senses().stream().anyMatch(s -> s.partOfSpeech() == 'a' && s.count() > 0);
  }

  @Override
  public List<String> opposites(String lemma) {
    Matcher reversed = REVERSED.matcher(lemma);
    return reversed.matches() ? List.of(reversed.group(1)) : List.of();
  }

  /** One instance under a lock, since it is not thread-safe and results are cached. */
  private synchronized String base(String form) {
    if (morphology == null) {
      morphology = new Morphology();
    }
    return morphology.stem(form);
  }

  private @Nullable Entry wordNetEntry(String lemma) {
    Entry entry = lexicon.entry("en", lemma);
    return entry != null && entry.inWordNet() ? entry : null;
  }

  private static boolean isVerb(Sense sense) {
    return sense.partOfSpeech() == 'v';
  }
}
