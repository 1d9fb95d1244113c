package io.senserank.solr.posting;

/** A post between the start of its check and its arrival in an index. Thread-safe. */
final class PostInFlight {
  private static final long BEING_CHECKED = Long.MAX_VALUE;
  private static final long FORWARDED = Long.MAX_VALUE - 1;
  private static final long WRITTEN = 0;
  private static final long DROPPED = -1;

  /** When it was announced. */
  final long time;

  private volatile PostDocument post;

  /** Searches from this time on find it in an index, or not at all. */
  private volatile long until = BEING_CHECKED;

  PostInFlight(PostDocument post, long time) {
    this.post = post;
    this.time = time;
  }

  PostDocument post() {
    return post;
  }

  void mark(PostDocument marked) {
    post = marked;
  }

  /** Whether the check is done with it, and has not refused it. */
  boolean isPassedOn() {
    return until != BEING_CHECKED && until != DROPPED;
  }

  /** Whether a search with this time may miss it in the indexes. */
  boolean isNeededAt(long searchTime) {
    return searchTime < until;
  }

  /** It was sent to another core, and Solr does not wait for that. */
  void forwarded() {
    until = FORWARDED;
  }

  /** The other core has it. A search that is under way may have asked there too early. */
  void arrived() {
    until = Math.min(until, PostClock.next());
  }

  /** It is in this core's index. */
  void written() {
    until = WRITTEN;
  }

  /** It will not be stored, or has been replaced. */
  void dropped() {
    until = DROPPED;
  }
}
