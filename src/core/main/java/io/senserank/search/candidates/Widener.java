package io.senserank.search.candidates;

import io.senserank.cache.BoundedCache;
import io.senserank.cache.Caches;
import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Relation;
import io.senserank.lexicon.Sense;
import io.senserank.text.language.Kind;
import io.senserank.text.language.Language;
import io.senserank.text.token.Token;
import io.senserank.text.token.Tokenizer;
import io.senserank.text.word.Senses;
import io.senserank.text.word.Vocabulary;
import io.senserank.text.word.Word;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the terms by which a text may say what a word of the query says. Thread-safe. */
final class Widener {
  private static final Caches.Kind<Alternatives> KNOWN =
      new Caches.Kind<>("alternatives", () -> BoundedCache.perGigabyte(24_000));
  private static final float WEAKEST = 0.25f;
  private static final Comparator<Map.Entry<String, Float>> STRONGEST_FIRST =
      Map.Entry.<String, Float>comparingByValue()
          .reversed()
          .thenComparing(Map.Entry.comparingByKey());

  /** Above any synonym, since a misspelt word's own term finds nothing. */
  private static final float CORRECTION = 1.5f;

  private record Key(String queryLanguage, String textLanguage) {}

  private final Vocabulary ofQuery;
  private final Vocabulary ofText;
  private final long scope = BoundedCache.newScope();

  private Widener(Vocabulary ofQuery, Vocabulary ofText) {
    this.ofQuery = ofQuery;
    this.ofText = ofText;
  }

  static Widener of(Vocabulary ofQuery, Vocabulary ofText) {
    Key key = new Key(ofQuery.language(), ofText.language());
    return ofText.lexicon().companion(key, Widener.class, unused -> new Widener(ofQuery, ofText));
  }

  /** The strongest first, without the word's own term. */
  Alternatives alternatives(Word word) {
    // "iPhone" has parts and "iphone" has none, so the form alone would not do as a key.
    return ofText
        .lexicon()
        .caches()
        .of(KNOWN)
        .get(scope + word.identity(), word.form(), unused -> find(word));
  }

  private Alternatives find(Word word) {
    Map<String, Float> found = new HashMap<>();
    Map<String, Float> taught = new HashMap<>();
    addSynonyms(word.senses(), found, taught);
    found.putAll(taught);
    if (ofQuery == ofText) {
      addRelatives(word, found);
      if (ofText.language().equals(Language.ENGLISH)
          && word.kind() != Kind.NUMBER
          && word.weight() > 0) {
        NearWords.of(ofText.lexicon())
            .around(word)
            .forEach((near, cosine) -> add(near, cosine, found));
      }
      if (word.kind() == Kind.UNKNOWN) {
        addCorrections(word.form(), found);
      }
    } else if (ofText.language().equals(Language.ENGLISH)) {
      word.translation()
          .options()
          .forEach(o -> add(o.lemma(), (float) Math.sqrt(o.likelihood()), found));
    }
    found.remove(ofText.term(word.form()));
    return new Alternatives(
        found.entrySet().stream()
            .filter(alternative -> alternative.getValue() >= WEAKEST)
            .sorted(STRONGEST_FIRST)
            .limit((ofQuery == ofText ? 5 : 8) + taught.size())
            .toList());
  }

  /** A synonym that a user taught counts in full, however many words it has. */
  private void addSynonyms(Senses senses, Map<String, Float> found, Map<String, Float> taught) {
    for (int rank = 0;
        rank < senses.size() && senses.likelihood(rank) >= WEAKEST * WEAKEST;
        rank++) {
      for (Entry member : ofText.lexicon().members(ofText.language(), senses.synset(rank))) {
        float back = Senses.likelihood(member, senses.synset(rank));
        add(member.lemma(), (float) Math.sqrt(senses.likelihood(rank) * back), found);
        int synset = senses.synset(rank);
        if (member.senses().stream()
            .anyMatch(s -> s.synset() == synset && s.partOfSpeech() == Sense.ANY)) {
          contentWords(member.lemma()).forEach(word -> taught.put(ofText.term(word), 1f));
        }
      }
    }
  }

  private void addRelatives(Word word, Map<String, Float> found) {
    add(word.lemma(), 1, found);
    ofQuery.abbreviations(word.lemma()).forEach(abbreviation -> add(abbreviation, 1, found));
    for (Entry entry : ofQuery.entries(word.form())) {
      for (Entry.Tie tie : entry.ties()) {
        if (tie.relation() != Relation.ANTONYM && tie.relation() != Relation.TRANSLATION) {
          add(tie.lemma(), 0.6f, found);
        }
      }
    }
  }

  /** Known words one slip away, and two known words that were run together. */
  private void addCorrections(String form, Map<String, Float> found) {
    if (form.length() < 4 || form.length() > 30) {
      return;
    }
    if (ofText.language().equals(Language.ENGLISH)) {
      NearWords.of(ofText.lexicon())
          .spelledLike(form)
          .forEach(word -> add(word, CORRECTION, found));
    }
    for (int cut = 3; cut <= form.length() - 3; cut++) {
      if (isInUse(form.substring(0, cut)) && isInUse(form.substring(cut))) {
        add(form.substring(0, cut) + ' ' + form.substring(cut), CORRECTION, found);
      }
    }
  }

  private boolean isInUse(String lemma) {
    Entry entry = ofText.lexicon().entry(ofText.language(), lemma);
    return entry != null && entry.count() > 0;
  }

  /** The words of a phrase share its strength. */
  private void add(String lemma, float strength, Map<String, Float> found) {
    List<String> words = strength < WEAKEST ? List.of() : contentWords(lemma);
    for (String word : words) {
      found.merge(ofText.term(word), strength / words.size(), Math::max);
    }
  }

  private List<String> contentWords(String lemma) {
    return Tokenizer.tokens(lemma).stream()
        .map(Token::text)
        .filter(w -> !ofText.isListed(w) || Character.isDigit(w.charAt(0)))
        .toList();
  }
}
