package io.senserank.text;

import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A cache of fixed size that is read without a lock, for hot paths where a map's key objects and
 * bookkeeping would cost more than the lookup. Each key has eight slots. A new entry takes one of
 * the last four, and only hits move it to the first four, so a flood of rare words leaves the
 * common ones in place.
 */
public final class BoundedCache<V> {
  /** Keys are 64-bit hashes; a seed that no client knows keeps them from being made to collide. */
  private static final long SEED = ThreadLocalRandom.current().nextLong();

  private static final int WAYS = 8;

  private record Slot<V>(long key, V value) {}

  private final AtomicReferenceArray<@Nullable Slot<V>> slots;

  /** Copies of the slots' keys, so that a lookup reads one slot. A stale one costs only a miss. */
  private final long[] hints;

  private final int sets;

  /** Holds at most {@code capacity} values. */
  public BoundedCache(int capacity) {
    sets = capacity / WAYS;
    slots = new AtomicReferenceArray<>(sets * WAYS);
    hints = new long[sets * WAYS];
  }

  /** Holds {@code capacity} values for each whole gigabyte of heap, from one up to four. */
  public static <V> BoundedCache<V> perGigabyte(int capacity) {
    long gigabytes = Runtime.getRuntime().maxMemory() >> 30;
    return new BoundedCache<>(capacity * (int) Math.max(1, Math.min(4, gigabytes)));
  }

  /** A start for {@link #mix}, which keeps the keys of one user of a cache apart from another's. */
  public static long newScope() {
    return ThreadLocalRandom.current().nextLong();
  }

  /** Adds one value to a key. */
  static long mix(long key, long value) {
    long mixed = (key ^ value) * 0x9E3779B97F4A7C15L;
    return (mixed ^ mixed >>> 29) + SEED;
  }

  /** The cached result for a text in a scope, computed now if there is none. */
  public V get(long scope, String text, Function<String, V> compute) {
    long key = scope;
    for (int i = 0; i < text.length(); i++) {
      key = mix(key, text.charAt(i));
    }
    V value = get(key);
    return value == null ? put(key, compute.apply(text)) : value;
  }

  @Nullable V get(long key) {
    int first = firstSlot(key);
    // Without a branch, which the processor could not predict, and so several lookups overlap.
    long matches = 0;
    for (int way = 0; way < WAYS; way++) {
      long difference = hints[first + way] ^ key;
      matches |= ((difference - 1) & ~difference) >>> 63 << way;
    }
    int way = Long.numberOfTrailingZeros(matches) % WAYS;
    Slot<V> slot = slots.getAcquire(first + way);
    if (slot == null || slot.key != key) {
      return null;
    }
    if (way >= WAYS / 2) {
      promote(slot, first, way);
    }
    return slot.value;
  }

  private void promote(Slot<V> slot, int first, int way) {
    // Only rarely, since writes make the cores fight over the memory.
    int other = ThreadLocalRandom.current().nextInt() & 127;
    if (other < WAYS / 2) {
      set(first + way, slots.getAcquire(first + other));
      set(first + other, slot);
    }
  }

  /** Under a lock, so that a hint always ends up as its slot's key. */
  private synchronized void set(int place, @Nullable Slot<V> slot) {
    slots.setRelease(place, slot);
    hints[place] = slot == null ? 0 : slot.key;
  }

  V put(long key, V value) {
    int slot = firstSlot(key);
    int end = slot + WAYS;
    while (slot < end && slots.getAcquire(slot) != null) {
      slot++;
    }
    slot = slot < end ? slot : end - 1 - ThreadLocalRandom.current().nextInt(WAYS / 2);
    set(slot, new Slot<>(key, value));
    return value;
  }

  private int firstSlot(long key) {
    return (int) (((key >>> 32) * sets) >>> 32) * WAYS;
  }
}
