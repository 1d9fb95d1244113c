package io.senserank.text;

import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A lock-free cache of fixed size, for hot paths where a map's key objects and bookkeeping would
 * cost more than the lookup. Each key has eight slots; a hit moves an entry toward the first, and a
 * new entry takes one of the last four, so a flood of rare words leaves the common ones in place.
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
    for (int i = first; i < first + WAYS; i++) {
      Slot<V> slot = hints[i] == key ? slots.getAcquire(i) : null;
      if (slot != null && slot.key == key) {
        // Only rarely, since writes make the cores fight over the memory.
        if (i > first && (ThreadLocalRandom.current().nextInt() & 15) == 0) {
          set(i, slots.getAcquire(i - 1));
          set(i - 1, slot);
        }
        return slot.value;
      }
    }
    return null;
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

  private void set(int place, @Nullable Slot<V> slot) {
    slots.setRelease(place, slot);
    hints[place] = slot == null ? 0 : slot.key;
  }

  private int firstSlot(long key) {
    return (int) (((key >>> 32) * sets) >>> 32) * WAYS;
  }
}
