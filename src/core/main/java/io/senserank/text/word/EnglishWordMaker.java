package io.senserank.text.word;

import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Lexicon;
import io.senserank.text.language.Language;
import io.senserank.text.language.WordLists;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes English words, which have vectors of their own. */
final class EnglishWordMaker extends WordMaker {
  EnglishWordMaker(Lexicon lexicon, Language english) {
    super(lexicon, Language.ENGLISH, english);
  }

  @Override
  WordLists.@Nullable Listed listed(String surface, String form) {
    return lists.find(surface, form);
  }

  @Override
  String vectorKey(String form, String meaning) {
    return form;
  }

  @Override
  List<Entry> entries(String form) {
    List<Entry> entries = super.entries(form);
    return entries.isEmpty() ? entriesOf(language.guesses(form).stream()) : entries;
  }

  @Override
  Word contentWord(String surface, String form) {
    List<Entry> entries = entries(form);
    String lemma = entries.isEmpty() ? language.lemmas(form).get(0) : entries.get(0).lemma();
    List<String> parts = entries.isEmpty() ? parts(surface, form) : List.of();
    return new Word(
        forms(surface, form, lemma),
        kindOf(entries),
        traits(form, lemma),
        Senses.of(entries, lexicon),
        ties(form, lemma, entries),
        isPhrase(form) ? Phrases.NONE : phrasesOf(form, lemma),
        isPhrase(form) ? new float[lexicon.vectors().dimensions()] : vectorOf(form, parts),
        /* translation= */ null);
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
}
