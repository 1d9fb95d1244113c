package io.senserank.text.word;

import io.senserank.lexicon.FormTable;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.LexiconFormat;
import io.senserank.lexicon.Sense;
import io.senserank.text.language.Language;
import io.senserank.text.language.Sound;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the English names and words that a foreign word sounds like. */
final class Loanwords {
  /** How close two sounds must be; closer still for a word that the morphology knows. */
  private static final float CLOSE = 0.7f;

  private static final float CLOSE_NATIVE = 0.85f;

  /** How sharply the closest candidate is preferred. */
  private static final float SHARPNESS = 20;

  private static final float ORDINARY_WORD = 0.5f;

  private final Lexicon lexicon;
  private final Language language;
  private final Vocabulary english;
  private final FormTable bySkeleton;

  Loanwords(Lexicon lexicon, Language language) {
    this.lexicon = lexicon;
    this.language = language;
    english = Vocabulary.of(lexicon, Language.ENGLISH);
    bySkeleton = lexicon.table(LexiconFormat.SOUNDS);
  }

  /** Whether English has the word as it is. */
  boolean isEnglish(String lemma) {
    return bySkeleton.get(new Sound(lemma).skeleton()).contains(lemma)
        || lexicon.entry(Language.ENGLISH, lemma) != null;
  }

  /** Whether an English word is a name, as one that WordNet lacks mostly is. */
  boolean isName(String word) {
    return english.entries(word).stream()
        .flatMap(entry -> entry.senses().stream())
        .findFirst()
        .map(Sense::proper)
        .orElse(true);
  }

  /** A weight for each English word that sounds like one of a word's lemmas. */
  Map<String, Float> like(List<String> lemmas, boolean isNative) {
    Map<String, Float> found = new HashMap<>();
    float prior = 1;
    for (String lemma : lemmas) {
      String latin = language.romanise(lemma);
      Sound sound = new Sound(latin);
      for (String english : bySkeleton.get(sound.skeleton())) {
        float closeness = sound.closeness(new Sound(english));
        if (closeness >= (isNative ? CLOSE_NATIVE : CLOSE) && latin.length() > 3) {
          float weight = prior * (float) Math.pow(closeness, SHARPNESS);
          found.merge(english, weight * likelihood(english, latin), Math::max);
        }
      }
      prior /= 2;
    }
    return found;
  }

  /** Names travel between languages more than other words, and mostly keep their first letter. */
  private float likelihood(String english, String latin) {
    return (isName(english) ? 1 : ORDINARY_WORD)
        * (english.charAt(0) == latin.charAt(0) ? 1 : 0.7f);
  }
}
