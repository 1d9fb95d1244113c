package io.senserank.multistage.sentence;

/** Refuses beforehand what would not fit, since Solr ends on an {@link OutOfMemoryError}. */
final class Heap {
  private static final long MEGABYTE = 1 << 20;

  private Heap() {}

  static void require(long megabytes) {
    long most = Runtime.getRuntime().maxMemory() / MEGABYTE;
    if (most >= megabytes && free() < megabytes) {
      // Garbage counts as used until it is collected.
      System.gc();
    }
    if (free() < megabytes) {
      throw new IllegalArgumentException(
          ("the measure 'multistage' needs %d MB of free heap, and %d of %d MB are free: add 1 GB"
                  + " to SOLR_HEAP or -Xmx and restart, or use the measure 'sense'")
              .formatted(megabytes, free(), most));
    }
  }

  private static long free() {
    Runtime runtime = Runtime.getRuntime();
    return (runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory()) / MEGABYTE;
  }
}
