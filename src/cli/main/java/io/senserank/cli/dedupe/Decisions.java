package io.senserank.cli.dedupe;

import com.google.common.collect.Sets;
import io.senserank.files.IdPairFile;
import io.senserank.files.IdPairFile.IdPair;
import io.senserank.files.UserFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A moderator's file of accepted and rejected pairs, in which no line contradicts another. */
final class Decisions {
  private final UserFile file;
  private final List<IdPair> pairs;

  /** By the id of the duplicate. */
  private final Map<String, IdPair> accepted = new HashMap<>();

  Decisions(UserFile file) throws IOException {
    this.file = file;
    pairs = IdPairFile.readDecisions(file);
    Map<Set<String>, IdPair> byIds = new HashMap<>();
    for (IdPair pair : pairs) {
      if (pair.duplicate().equals(pair.original())) {
        throw file.problem(pair.line(), pair.duplicate() + " is paired with itself");
      }
      IdPair same = byIds.putIfAbsent(Set.of(pair.duplicate(), pair.original()), pair);
      if (same != null && same.accepted() != pair.accepted()) {
        throw file.problem(
            pair.line(), "this pair has the opposite decision on line " + same.line());
      }
      IdPair other = pair.accepted() ? accepted.putIfAbsent(pair.duplicate(), pair) : null;
      if (other != null && !other.original().equals(pair.original())) {
        throw file.problem(
            pair.line(), pair.duplicate() + " has another original on line " + other.line());
      }
    }
  }

  List<IdPair> pairs() {
    return pairs;
  }

  Set<String> ids() {
    return pairs.stream().flatMap(Decisions::idsOf).collect(Collectors.toSet());
  }

  /**
   * What the documents' marks become. A decision overrides an earlier one on the same pair.
   *
   * @param before the marks of the documents that the file names, and of their originals in turn
   */
  Map<String, Marks> applyTo(Map<String, Marks> before) {
    Map<String, Marks> marks = new HashMap<>(before);
    for (IdPair pair : pairs) {
      Optional<String> unknown = idsOf(pair).filter(id -> !marks.containsKey(id)).findFirst();
      if (unknown.isPresent()) {
        throw file.problem(pair.line(), "no post has the id " + unknown.get());
      }
      marks.put(pair.duplicate(), ofDuplicate(get(marks, pair.duplicate()), pair));
      marks.put(pair.original(), ofOriginal(get(marks, pair.original()), pair));
    }
    Set<String> leadToAnOriginal = new HashSet<>();
    for (IdPair pair : pairs) {
      if (pair.accepted()) {
        breakCycle(pair.duplicate(), marks, leadToAnOriginal);
      }
    }
    return marks;
  }

  private static Marks ofDuplicate(Marks marks, IdPair pair) {
    Set<String> other = Set.of(pair.original());
    if (pair.accepted()) {
      return marks
          .withOriginal(pair.original())
          .withRejected(Sets.difference(marks.rejected(), other));
    }
    Marks rejecting = marks.withRejected(Sets.union(marks.rejected(), other));
    return pair.original().equals(marks.original()) ? rejecting.withOriginal(null) : rejecting;
  }

  /** A mark that points the other way goes, unless the file sets it too, which is a cycle. */
  private Marks ofOriginal(Marks marks, IdPair pair) {
    boolean pointsBack =
        pair.duplicate().equals(marks.original()) && !accepted.containsKey(pair.original());
    Marks cleared = pointsBack ? marks.withOriginal(null) : marks;
    return pair.accepted()
        ? cleared.withRejected(Sets.difference(marks.rejected(), Set.of(pair.duplicate())))
        : cleared;
  }

  /**
   * Follows the marks from a post. In a cycle the check's mark gives way, but not a moderator's.
   */
  private void breakCycle(String start, Map<String, Marks> marks, Set<String> leadToAnOriginal) {
    Set<String> path = new LinkedHashSet<>();
    String id = start;
    while (id != null && marks.containsKey(id) && !leadToAnOriginal.contains(id) && path.add(id)) {
      id = get(marks, id).original();
    }
    if (id != null && path.contains(id)) {
      List<String> all = new ArrayList<>(path);
      List<String> cycle = all.subList(all.indexOf(id), all.size());
      String automatic =
          cycle.stream()
              .filter(each -> get(marks, each).automatic())
              .findFirst()
              .orElseThrow(() -> cycleProblem(cycle, all));
      marks.put(automatic, get(marks, automatic).withOriginal(null));
    }
    leadToAnOriginal.addAll(path);
  }

  private IllegalArgumentException cycleProblem(List<String> cycle, List<String> path) {
    IdPair last =
        (cycle.stream().anyMatch(accepted::containsKey) ? cycle : path)
            .stream()
                .map(accepted::get)
                .filter(Objects::nonNull)
                .max(Comparator.comparingLong(IdPair::line))
                .orElseThrow();
    return file.problem(
        last.line(),
        "a cycle, in which no post is the original: %s → %s"
            .formatted(String.join(" → ", cycle), cycle.get(0)));
  }

  private static Stream<String> idsOf(IdPair pair) {
    return Stream.of(pair.duplicate(), pair.original());
  }

  private static Marks get(Map<String, Marks> marks, String id) {
    return Objects.requireNonNull(marks.get(id));
  }
}
