package io.senserank.search;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The duplicates among some texts. A text is known by its position in their list. */
public final class Duplicates {
  /** Pairing every copy of a text with every other would take quadratic time. */
  public static final int MOST_PAIRED_COPIES = 10;

  /** Two texts and their score. */
  public record Match(int first, int second, float score) {}

  /** A text, and its score against its cluster's representative. */
  public record Member(int text, float score) {}

  /** A text and its duplicates, the closest first. */
  public record Cluster(int representative, List<Member> members) {}

  private static final int NONE = -1;
  private static final Comparator<Member> CLOSEST_FIRST =
      comparingDouble(Member::score).reversed().thenComparingInt(Member::text);

  private final List<IntList> copies;
  private final List<Match> matches;
  private final IntPredicate preferred;

  /** Takes the groups of identical texts, and the matches between groups. */
  public Duplicates(List<IntList> copies, List<Match> matches) {
    this(copies, matches, text -> false);
  }

  /** The same where some texts, such as the older ones, should represent their clusters. */
  public Duplicates(List<IntList> copies, List<Match> matches, IntPredicate preferred) {
    this.preferred = preferred;
    this.copies = copies;
    this.matches = matches;
  }

  /**
   * Every pair once, in the order of the texts. Copies of a text past {@link #MOST_PAIRED_COPIES}
   * are paired only with the first.
   */
  public List<Match> pairs() {
    List<Match> pairs = new ArrayList<>();
    for (IntList group : copies) {
      for (int later = 1; later < group.size(); later++) {
        for (int earlier = 0; earlier < (later < MOST_PAIRED_COPIES ? later : 1); earlier++) {
          pairs.add(new Match(group.getInt(earlier), group.getInt(later), 1));
        }
      }
    }
    for (Match match : matches) {
      for (int a : pairedCopies(match.first)) {
        for (int b : pairedCopies(match.second)) {
          pairs.add(new Match(Math.min(a, b), Math.max(a, b), match.score));
        }
      }
    }
    pairs.sort(comparingInt(Match::first).thenComparingInt(Match::second));
    return pairs;
  }

  /**
   * The clusters, largest first. Every member is a duplicate of its representative, so a chain of
   * near matches joins nothing; and copies of a text are never parted.
   */
  public List<Cluster> clusters() {
    List<List<Member>> neighbours = neighbours();
    int[] representative = new int[copies.size()];
    float[] score = new float[copies.size()];
    Arrays.fill(representative, NONE);
    for (int group : mostCentralFirst(neighbours)) {
      if (representative[group] != NONE) {
        continue;
      }
      representative[group] = group;
      score[group] = 1;
      for (Member other : neighbours.get(group)) {
        if (other.score > score[other.text]) {
          representative[other.text] = group;
          score[other.text] = other.score;
        }
      }
    }
    Map<Integer, List<Member>> members = new LinkedHashMap<>();
    for (int group = 0; group < copies.size(); group++) {
      int head = copies.get(representative[group]).getInt(0);
      for (int text : copies.get(group)) {
        if (text != head) {
          members
              .computeIfAbsent(head, unused -> new ArrayList<>())
              .add(new Member(text, score[group]));
        }
      }
    }
    return members.entrySet().stream()
        .map(e -> new Cluster(e.getKey(), e.getValue().stream().sorted(CLOSEST_FIRST).toList()))
        .sorted(
            comparingInt((Cluster cluster) -> -cluster.members.size())
                .thenComparingInt(Cluster::representative))
        .toList();
  }

  private IntList pairedCopies(int group) {
    return copies.get(group).subList(0, Math.min(MOST_PAIRED_COPIES, copies.get(group).size()));
  }

  private List<List<Member>> neighbours() {
    List<List<Member>> neighbours = new ArrayList<>();
    copies.forEach(unused -> neighbours.add(new ArrayList<>()));
    for (Match match : matches) {
      neighbours.get(match.first).add(new Member(match.second, match.score));
      neighbours.get(match.second).add(new Member(match.first, match.score));
    }
    return neighbours;
  }

  /** By the summed scores of the texts that a group would represent; of equals, the earlier. */
  private List<Integer> mostCentralFirst(List<List<Member>> neighbours) {
    double[] reach = new double[copies.size()];
    for (int group = 0; group < reach.length; group++) {
      reach[group] = copies.get(group).size();
      for (Member other : neighbours.get(group)) {
        reach[group] += (double) other.score * copies.get(other.text).size();
      }
    }
    return IntStream.range(0, reach.length)
        .boxed()
        .sorted(
            Comparator.comparing((Integer group) -> !preferred.test(copies.get(group).getInt(0)))
                .thenComparingDouble(group -> -reach[group]))
        .toList();
  }
}
