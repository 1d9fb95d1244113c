package io.senserank.cache;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * The caches that all open lexicons own together. So their size is bounded however many lexicons
 * there are, and they are freed with the last. Thread-safe.
 */
public final class Caches {
  /** Names one of the caches, and says how to make it. */
  public record Kind<V>(String name, Supplier<BoundedCache<V>> maker) {}

  private final Map<String, BoundedCache<?>> caches = new ConcurrentHashMap<>();

  /** The cache of this kind, which is made on first use. */
  @SuppressWarnings("unchecked") // Each name belongs to one kind.
  public <V> BoundedCache<V> of(Kind<V> kind) {
    BoundedCache<?> known = caches.get(kind.name);
    return (BoundedCache<V>)
        (known != null ? known : caches.computeIfAbsent(kind.name, name -> kind.maker.get()));
  }
}
