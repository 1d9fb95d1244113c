package io.senserank.solr.posting;

import java.util.concurrent.atomic.AtomicLong;

/** This node's time, on the scale of {@code _version_}. It never repeats and never goes back. */
final class PostClock {
  /** Solr's versions are the time in milliseconds, followed by this many bits of a counter. */
  private static final int COUNTER_BITS = 20;

  private static final AtomicLong LATEST = new AtomicLong();

  private PostClock() {}

  /** A time later than every version that this node has given. */
  static long next() {
    long nextMillisecond = (System.currentTimeMillis() + 1) << COUNTER_BITS;
    return LATEST.updateAndGet(latest -> Math.max(latest + 1, nextMillisecond));
  }

  /** Makes {@link #next} later than a time from another node. */
  static void advanceTo(long time) {
    LATEST.accumulateAndGet(time, Math::max);
  }
}
