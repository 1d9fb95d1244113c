package io.senserank.similarity.measure;

import io.senserank.Samples;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The paper's equations as they are printed, for texts without phrases. */
final class PlainFcicu {
  private record Link(int i, int j, double score) {}

  private final Passage first;
  private final Passage second;
  private final List<Integer> firstTokens;
  private final List<Integer> secondTokens;
  private final List<Link> alignment = new ArrayList<>();

  PlainFcicu(Passage first, Passage second) {
    this.first = first;
    this.second = second;
    firstTokens = tokens(first);
    secondTokens = tokens(second);
    List<Link> all = new ArrayList<>();
    firstTokens.forEach(
        i ->
            secondTokens.forEach(
                j -> all.add(new Link(i, j, similarity(first.word(i), second.word(j))))));
    all.sort(
        Comparator.comparingDouble((Link link) -> -link.score())
            .thenComparing(link -> !lemma(first, link.i()).equals(lemma(second, link.j())))
            .thenComparingInt(
                link -> -sameAt(link.i() - 1, link.j() - 1) - sameAt(link.i() + 1, link.j() + 1))
            .thenComparingInt(link -> Math.abs(link.i() - link.j()))
            .thenComparingInt(link -> link.i() + link.j()));
    for (Link link : all) {
      if (link.score() > 0.5
          && alignment.stream().noneMatch(l -> l.i() == link.i() || l.j() == link.j())) {
        alignment.add(link);
      }
    }
  }

  /** Equations 2 and 5. */
  double run1() {
    Map<String, Double> a = new HashMap<>();
    Map<String, Double> b = new HashMap<>();
    for (Link link : alignment) {
      a.put(lemma(second, link.j()), link.score());
      b.put(lemma(first, link.i()), link.score());
    }
    firstTokens.forEach(i -> a.put(lemma(first, i), 1.0));
    secondTokens.forEach(j -> b.put(lemma(second, j), 1.0));
    return (dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b)) + softCardinalitySimilarity()) / 2;
  }

  /** Equations 2 and 6. */
  double run2() {
    double sum = alignment.stream().mapToDouble(Link::score).sum();
    return (2 * sum / (firstTokens.size() + secondTokens.size()) + softCardinalitySimilarity()) / 2;
  }

  /** Equation 1. */
  private static double similarity(Word a, Word b) {
    if (a.lemma().equals(b.lemma())) {
      return 1;
    }
    if (a.senses().size() == 0 || b.senses().size() == 0) {
      return 0;
    }
    if (a.senses().synset(0) == b.senses().synset(0)) {
      return 1;
    }
    Set<Integer> ofA = neighbours(a);
    Set<Integer> ofB = neighbours(b);
    int smaller = Math.min(ofA.size(), ofB.size());
    return smaller == 0 ? 0 : (double) ofA.stream().filter(ofB::contains).count() / smaller;
  }

  private static Set<Integer> neighbours(Word word) {
    return Arrays.stream(Samples.ENGLISH.lexicon().synset(word.senses().synset(0)).neighbours())
        .boxed()
        .collect(Collectors.toSet());
  }

  private double softCardinalitySimilarity() {
    List<String> a = firstTokens.stream().map(i -> lemma(first, i)).toList();
    List<String> b = secondTokens.stream().map(j -> lemma(second, j)).toList();
    double shared =
        cardinality(a)
            + cardinality(b)
            - cardinality(Stream.concat(a.stream(), b.stream()).toList());
    return Math.max(0, Math.min(1, shared / (0.5 * cardinality(a) + 0.5 * cardinality(b))));
  }

  private static double cardinality(List<String> words) {
    return words.stream()
        .mapToDouble(a -> 1 / words.stream().mapToDouble(b -> Math.pow(dice(a, b), 2)).sum())
        .sum();
  }

  private static double dice(String a, String b) {
    return 2.0
        * bigrams(a).stream().filter(bigrams(b)::contains).count()
        / (bigrams(a).size() + bigrams(b).size());
  }

  private static Set<String> bigrams(String word) {
    return IntStream.rangeClosed(0, word.length())
        .mapToObj(i -> (" " + word + " ").substring(i, i + 2))
        .collect(Collectors.toSet());
  }

  private static double dot(Map<String, Double> a, Map<String, Double> b) {
    return a.entrySet().stream()
        .mapToDouble(e -> e.getValue() * b.getOrDefault(e.getKey(), 0.0))
        .sum();
  }

  private int sameAt(int i, int j) {
    boolean inside = i >= 0 && j >= 0 && i < first.size() && j < second.size();
    return inside && lemma(first, i).equals(lemma(second, j)) ? 1 : 0;
  }

  private static List<Integer> tokens(Passage passage) {
    Set<String> seen = new HashSet<>();
    return IntStream.range(0, passage.size())
        .filter(
            i ->
                (passage.content() == 0 || passage.word(i).isContent())
                    && seen.add(lemma(passage, i)))
        .boxed()
        .toList();
  }

  private static String lemma(Passage passage, int token) {
    return passage.word(token).lemma();
  }
}
