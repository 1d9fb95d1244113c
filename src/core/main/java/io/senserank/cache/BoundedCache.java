package io.senserank.cache;

import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.apache.lucene.util.BitUtil;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * A cache of fixed size that is read without a lock, for hot paths where a map's key objects and
 * bookkeeping would cost more than the lookup. Each key has eight slots. When it is full, a clock
 * hand evicts a value that has had no hit since the hand last passed, so a flood of rare words
 * leaves the common ones in place.
 */
public final class BoundedCache<V> {
  /** Keys are 64-bit hashes; a seed that no client knows keeps them from being made to collide. */
  private static final long SEED = ThreadLocalRandom.current().nextLong();

  private static final int WAYS = 8;
  private static final int HIT = 1;

  private record Slot<V>(long key, V value) {}

  private final ToIntFunction<V> weigher;

  private final long capacity;
  private final int sets;
  private final AtomicReferenceArray<@Nullable Slot<V>> slots;

  /**
   * A part of each slot's key, so that a lookup reads one slot, and its {@link #HIT} bit. Readers
   * race to write it, and a wrong one costs only a miss.
   */
  private final int[] hints;

  private long size;
  private int hand;

  /** Holds at most {@code capacity} values. */
  public BoundedCache(int capacity) {
    this(capacity, 1, value -> 1);
  }

  /**
   * Holds values whose weights, each at least {@code lightest}, add up to at most {@code capacity}.
   */
  public BoundedCache(long capacity, int lightest, ToIntFunction<V> weigher) {
    this.capacity = capacity;
    this.weigher = weigher;
    // With half the slots free, a key's own eight are rarely all taken.
    sets = (int) (2 * capacity / lightest / WAYS + 1);
    slots = new AtomicReferenceArray<>(sets * WAYS);
    hints = new int[sets * WAYS];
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
  public static long mix(long key, long value) {
    long mixed = (key ^ value) * 0x9E3779B97F4A7C15L;
    return (mixed ^ mixed >>> 29) + SEED;
  }

  /** Adds bytes to a key. */
  public static long mix(long key, BytesRef bytes) {
    long mixed = mix(key, bytes.length);
    int at = bytes.offset;
    for (int last = bytes.offset + bytes.length - Long.BYTES; at <= last; at += Long.BYTES) {
      mixed = mix(mixed, (long) BitUtil.VH_LE_LONG.get(bytes.bytes, at));
    }
    long rest = 0;
    for (; at < bytes.offset + bytes.length; at++) {
      rest = rest << Byte.SIZE | (bytes.bytes[at] & 0xff);
    }
    return mix(mix(mixed, rest), 0);
  }

  /** The most that its values may weigh. */
  public long capacity() {
    return capacity;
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

  public @Nullable V get(long key) {
    int first = firstSlot(key);
    // Without a branch, which the processor could not predict, and so several lookups overlap.
    int matches = 0;
    for (int way = 0; way < WAYS; way++) {
      matches |= (((hints[first + way] ^ (int) key) >>> 1) - 1) >>> 31 << way;
    }
    int place = first + Integer.numberOfTrailingZeros(matches) % WAYS;
    Slot<V> slot = slots.getAcquire(place);
    if (slot == null || slot.key != key) {
      return null;
    }
    // Only once a round, since writes make the cores fight over the memory.
    if ((hints[place] & HIT) == 0) {
      hints[place] |= HIT;
    }
    return slot.value;
  }

  public synchronized V put(long key, V value) {
    int place = placeFor(key);
    int weight = weigher.applyAsInt(value);
    if (weight > capacity) {
      return value;
    }
    clear(place);
    while (size + weight > capacity) {
      evict();
    }
    size += weight;
    slots.setRelease(place, new Slot<>(key, value));
    hints[place] = (int) key & ~HIT;
    return value;
  }

  /** The slot that a lookup would read, or else a free one, or else any. */
  private int placeFor(long key) {
    int first = firstSlot(key);
    int place = first + ThreadLocalRandom.current().nextInt(WAYS);
    for (int i = first; i < first + WAYS; i++) {
      if ((hints[i] ^ (int) key) >>> 1 == 0) {
        return i;
      }
      place = slots.getAcquire(i) == null ? i : place;
    }
    return place;
  }

  private void evict() {
    while (slots.getAcquire(hand) == null || (hints[hand] & HIT) != 0) {
      hints[hand] &= ~HIT;
      hand = (hand + 1) % hints.length;
    }
    clear(hand);
    hand = (hand + 1) % hints.length;
  }

  private void clear(int place) {
    Slot<V> slot = slots.getAndSet(place, null);
    size -= slot == null ? 0 : weigher.applyAsInt(slot.value);
  }

  private int firstSlot(long key) {
    return (int) (((key >>> 32) * sets) >>> 32) * WAYS;
  }
}
