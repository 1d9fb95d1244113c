package io.senserank.importers.format;

import io.senserank.importers.draft.Draft;
import io.senserank.importers.draft.Tally;
import java.io.IOException;
import java.util.Set;

/** Reads one source of one format. */
public interface Importer {
  /** What the report calls the format. */
  String format();

  /** The languages to whose lemmas it gives senses or translations; may read the whole file. */
  default Set<String> languages() throws IOException {
    return Set.of();
  }

  /** Whether other sources depend on it, so that it must be read before them. */
  default boolean comesFirst() {
    return false;
  }

  void addTo(Draft draft, Tally tally) throws IOException;
}
