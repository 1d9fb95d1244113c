package io.senserank.importers.draft;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Counts what one source added, and what it skipped. */
public final class Tally {
  private final Map<String, Long> added = new LinkedHashMap<>();
  private final Map<String, Long> skipped = new LinkedHashMap<>();

  public void add(String what) {
    added.merge(what, 1L, Long::sum);
  }

  public void skip(String what) {
    skipped.merge(what, 1L, Long::sum);
  }

  @Override
  public String toString() {
    return "added "
        + (added.isEmpty() ? "nothing" : list(added))
        + (skipped.isEmpty() ? "" : "; skipped " + list(skipped));
  }

  private static String list(Map<String, Long> counts) {
    return counts.entrySet().stream()
        .map(count -> String.format(Locale.ROOT, "%,d %s", count.getValue(), count.getKey()))
        .collect(joining(", "));
  }
}
