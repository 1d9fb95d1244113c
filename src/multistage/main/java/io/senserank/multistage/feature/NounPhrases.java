package io.senserank.multistage.feature;

import edu.stanford.nlp.util.StringUtils;
import io.senserank.multistage.sentence.Parser;
import io.senserank.multistage.sentence.Parser.Node;
import io.senserank.multistage.sentence.Sentence;
import io.senserank.multistage.sentence.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Section 3.3: the mean similarity of each noun phrase to the most similar one of the other. */
final class NounPhrases {
  private static final Set<String> ATTRIBUTES =
      Set.of("amod", "compound", "flat", "nummod", "nmod:poss");

  private record Phrase(Term head, List<Term> attributes) {}

  private NounPhrases() {}

  /** From 0 to 1.5. */
  static float similarity(Sentence first, Sentence second) {
    return BestMatches.of(phrases(first), phrases(second), NounPhrases::ofPhrases).mean();
  }

  private static double ofPhrases(Phrase a, Phrase b) {
    double heads = ofWords(a.head(), b.head());
    BestMatches attributes = BestMatches.of(a.attributes(), b.attributes(), NounPhrases::ofWords);
    // Two bare nouns are no less alike for having no attributes.
    return heads + (attributes.items() == 0 ? heads : attributes.mean()) / 2;
  }

  /** By the path in WordNet, or by the Levenshtein distance where WordNet lacks either word. */
  private static double ofWords(Term a, Term b) {
    if (a.lemma().equals(b.lemma())) {
      return 1;
    }
    if (!a.ancestors().isEmpty() && !b.ancestors().isEmpty()) {
      return a.ancestors().pathSimilarity(b.ancestors());
    }
    double longer = Math.max(a.lemma().length(), b.lemma().length());
    return 1 - StringUtils.editDistance(a.lemma(), b.lemma()) / longer;
  }

  private static List<Phrase> phrases(Sentence sentence) {
    List<Phrase> phrases = new ArrayList<>();
    for (int head : sentence.informative()) {
      if (isNoun(sentence, head) && !isAttribute(sentence, head)) {
        List<Term> attributes = new ArrayList<>();
        for (int token : sentence.informative()) {
          if (token != head && headOfPhrase(sentence, token) == head) {
            attributes.add(sentence.term(token));
          }
        }
        phrases.add(new Phrase(sentence.term(head), attributes));
      }
    }
    return phrases;
  }

  private static int headOfPhrase(Sentence sentence, int token) {
    int head = token;
    for (int steps = 0; steps < sentence.size() && isAttribute(sentence, head); steps++) {
      head = sentence.node(head).head();
    }
    return head;
  }

  private static boolean isAttribute(Sentence sentence, int token) {
    Node node = sentence.node(token);
    return node.head() != Parser.ROOT
        && ATTRIBUTES.contains(node.relation())
        && isNoun(sentence, node.head());
  }

  private static boolean isNoun(Sentence sentence, int token) {
    return sentence.node(token).tag().startsWith("NN");
  }
}
