package io.senserank.cli.dedupe;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import io.senserank.dedupe.DuplicateFinder;
import io.senserank.files.Entry;
import io.senserank.search.Duplicates.Cluster;
import io.senserank.search.Duplicates.Member;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The posts that {@code dedupe} compares, and what limits their pairs. */
final class Backlog {
  private final List<Entry> entries;
  private final int decided;
  private final @Nullable Set<String> newIds;
  private final @Nullable String scopeField;

  /** By position in the entries, in both directions. */
  private final SetMultimap<Integer, Integer> rejected = HashMultimap.create();

  /**
   * Leaves out the posts that a moderator has accepted as duplicates of others among them.
   *
   * @param marks the marks of every post, by id
   * @param newIds the ids of the new posts, or null to compare all with all
   */
  Backlog(
      List<Entry> all,
      Map<String, Marks> marks,
      @Nullable Set<String> newIds,
      @Nullable String scopeField) {
    this.newIds = newIds;
    this.scopeField = scopeField;
    entries = all.stream().filter(entry -> !isDecided(marks.get(entry.id()), marks)).toList();
    decided = all.size() - entries.size();
    Map<String, Integer> positions = new HashMap<>();
    entries.forEach(entry -> positions.put(entry.id(), positions.size()));
    marks.forEach(
        (id, own) ->
            own.rejected().forEach(other -> reject(positions.get(id), positions.get(other))));
  }

  List<Entry> entries() {
    return entries;
  }

  /** How many posts were left out as accepted duplicates. */
  int decided() {
    return decided;
  }

  boolean hasOnlyNew() {
    return newIds != null;
  }

  boolean isNew(int post) {
    return newIds == null || newIds.contains(entries.get(post).id());
  }

  /** The finder for only the pairs that may match. Posts without a scope share one. */
  DuplicateFinder limit(DuplicateFinder all) {
    DuplicateFinder finder = all.onlyFor(this::isNew);
    String field = scopeField;
    if (field != null) {
      finder = finder.within(post -> String.join("", entries.get(post).values(field)));
    }
    return rejected.isEmpty() ? finder : finder.except(rejected::containsEntry);
  }

  /**
   * Two posts of a rejected pair may both match a third. Only the closer stays in its cluster; the
   * other comes up again if a moderator rejects that one too.
   */
  Cluster withoutRejectedPairs(Cluster cluster) {
    Set<Integer> kept = new HashSet<>();
    List<Member> members = new ArrayList<>();
    for (Member member : cluster.members()) {
      if (rejected.get(member.text()).stream().noneMatch(kept::contains)) {
        kept.add(member.text());
        members.add(member);
      }
    }
    return new Cluster(cluster.representative(), members);
  }

  private void reject(@Nullable Integer first, @Nullable Integer second) {
    if (first != null && second != null) {
      rejected.put(first, second);
      rejected.put(second, first);
    }
  }

  private static boolean isDecided(@Nullable Marks own, Map<String, Marks> all) {
    return own != null
        && own.original() != null
        && !own.automatic()
        && all.containsKey(own.original());
  }
}
