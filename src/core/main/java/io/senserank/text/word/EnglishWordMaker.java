package io.senserank.text.word;

import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Lexicon;
import io.senserank.text.language.Language;
import io.senserank.text.language.Literal;
import io.senserank.text.language.Spelling;
import io.senserank.text.language.WordLists;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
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
    String full = lists.expansion(form);
    if (!full.equals(form)) {
      return Stream.concat(super.entries(full).stream(), entries.stream()).toList();
    }
    return entries.isEmpty() ? entriesOf(language.guesses(form).stream()) : entries;
  }

  @Override
  Word contentWord(String surface, String form) {
    String address = Literal.address(form);
    if (address != null || !Spelling.isLatin(form)) {
      return unreadable(surface, form, Objects.requireNonNullElse(address, form));
    }
    String full = lists.expansion(form);
    List<Entry> entries = entries(form);
    String lemma = entries.isEmpty() ? language.lemmas(full).get(0) : entries.get(0).lemma();
    List<String> parts = entries.isEmpty() ? parts(surface, form) : List.of();
    return new Word(
        full.equals(form) ? forms(surface, form, lemma) : expandedForms(form, lemma, full),
        kindOf(entries),
        traits(form, lemma),
        Senses.of(entries, lexicon),
        ties(form, lemma, entries),
        isPhrase(form) ? Phrases.NONE : phrasesOf(form, lemma),
        isPhrase(form) ? new float[lexicon.vectors().dimensions()] : vectorOf(full, parts),
        /* translation= */ null);
  }

  private Word.Forms expandedForms(String form, String lemma, String full) {
    return isPhrase(full)
        ? new Word.Forms(form, lemma, form, Stream.of(full.split(" ")).map(language::term).toList())
        : new Word.Forms(form, lemma, language.term(full), List.of());
  }

  /** Word pieces make all addresses alike, and all words of a script that English does not use. */
  private Word unreadable(String surface, String form, String lemma) {
    List<Entry> entries = entries(form);
    float[] vector = new float[lexicon.vectors().dimensions()];
    lexicon.vectors().addNoise(lemma, vector);
    return new Word(
        forms(surface, form, lemma),
        kindOf(entries),
        Set.of(),
        Senses.of(entries, lexicon),
        ties(form, lemma, entries),
        isPhrase(form) ? Phrases.NONE : phrasesOf(form, lemma),
        vector,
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
