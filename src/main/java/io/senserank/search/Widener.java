package io.senserank.search;

import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Relation;
import io.senserank.text.BoundedCache;
import io.senserank.text.Language;
import io.senserank.text.Senses;
import io.senserank.text.Token;
import io.senserank.text.Tokenizer;
import io.senserank.text.Vocabulary;
import io.senserank.text.Word;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the terms by which a text may say what a word of the query says. Thread-safe. */
final class Widener {
  /** A term, and how far it stands for the word, from 0 to 1. */
  record Alternative(String term, float strength) {}

  private static final BoundedCache<List<Alternative>> KNOWN = new BoundedCache<>(16_384);
  private static final float WEAKEST = 0.25f;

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
  List<Alternative> alternatives(Word word) {
    return KNOWN.get(scope, word.form(), unused -> find(word));
  }

  private List<Alternative> find(Word word) {
    Map<String, Float> found = new HashMap<>();
    addSynonyms(word.senses(), found);
    if (ofQuery == ofText) {
      addRelatives(word, found);
    } else if (ofText.language().equals(Language.ENGLISH)) {
      word.translation()
          .options()
          .forEach(o -> add(o.lemma(), (float) Math.sqrt(o.likelihood()), found));
    }
    found.remove(ofText.term(word.form()));
    return found.entrySet().stream()
        .map(entry -> new Alternative(entry.getKey(), entry.getValue()))
        .filter(alternative -> alternative.strength() >= WEAKEST)
        .sorted(
            Comparator.comparing(Alternative::strength).reversed().thenComparing(Alternative::term))
        .limit(ofQuery == ofText ? 4 : 8)
        .toList();
  }

  private void addSynonyms(Senses senses, Map<String, Float> found) {
    for (int rank = 0;
        rank < senses.size() && senses.likelihood(rank) >= WEAKEST * WEAKEST;
        rank++) {
      for (Entry member : ofText.lexicon().members(ofText.language(), senses.synset(rank))) {
        float back = likelihood(ofText.word(member.lemma()).senses(), senses.synset(rank));
        add(member.lemma(), (float) Math.sqrt(senses.likelihood(rank) * back), found);
      }
    }
  }

  private void addRelatives(Word word, Map<String, Float> found) {
    add(word.lemma(), 1, found);
    for (Entry entry : ofQuery.entries(word.form())) {
      for (Entry.Tie tie : entry.ties()) {
        if (tie.relation() != Relation.ANTONYM && tie.relation() != Relation.TRANSLATION) {
          add(tie.lemma(), 0.6f, found);
        }
      }
    }
  }

  /** The words of a phrase share its strength. */
  private void add(String lemma, float strength, Map<String, Float> found) {
    List<String> words =
        Tokenizer.tokens(lemma).stream()
            .map(Token::text)
            .filter(w -> ofText.word(w).isContent())
            .toList();
    for (String word : words) {
      found.merge(ofText.term(word), strength / words.size(), Math::max);
    }
  }

  private static float likelihood(Senses senses, int synset) {
    for (int rank = 0; rank < senses.size(); rank++) {
      if (senses.synset(rank) == synset) {
        return senses.likelihood(rank);
      }
    }
    return 0;
  }
}
