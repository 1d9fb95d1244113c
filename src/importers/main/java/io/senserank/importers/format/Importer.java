package io.senserank.importers.format;

import io.senserank.importers.draft.Draft;
import io.senserank.importers.draft.Tally;
import java.io.IOException;
import java.util.Set;

/** Reads one source of one format. */
public interface Importer {
  /** The order in which sources are read, so that each finds those that it depends on. */
  enum Order {
    /** Other sources depend on it. */
    FIRST,
    /** It stands alone. */
    AS_GIVEN,
    /** It depends on another source. */
    LAST
  }

  /** What the report calls the format. */
  String format();

  /** The languages to whose lemmas it gives senses or translations; may read the whole file. */
  default Set<String> languages() throws IOException {
    return Set.of();
  }

  /** When it is read. Valid once {@link #languages} has been called. */
  default Order order() {
    return Order.AS_GIVEN;
  }

  void addTo(Draft draft, Tally tally) throws IOException;
}
