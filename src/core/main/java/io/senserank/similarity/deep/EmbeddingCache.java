package io.senserank.similarity.deep;

import io.senserank.cache.BoundedCache;
import io.senserank.cache.Caches;
import io.senserank.text.token.StoredPost;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.apache.lucene.util.ThreadInterruptedException;
import org.apache.lucene.util.VectorUtil;
import org.jspecify.annotations.Nullable;

/**
 * An encoder, and the embeddings that it has made. They are keyed by content, so they outlive
 * commits and changes of lexicon, and never go stale. Thread-safe.
 */
public final class EmbeddingCache {
  /** The system property that sets its size. */
  static final String MEGABYTES = "senserank.embeddingCacheMB";

  private static final int HEAP_SHARE = 16;
  private static final int MOST_MEGABYTES = 65_536;

  /** An embedding of 384 components, with its slots in the cache. */
  private static final int BYTES_EACH = 470;

  private static final Caches.Kind<Embedding> KNOWN =
      new Caches.Kind<>(
          "embeddings",
          () -> new BoundedCache<>((int) (bytes(System.getProperty(MEGABYTES)) / BYTES_EACH)));

  /** A direction, in a byte for each component. */
  static final class Embedding {
    private final byte[] components;
    private final float length;

    private Embedding(float[] vector) {
      float largest = Float.MIN_NORMAL;
      for (float component : vector) {
        largest = Math.max(largest, Math.abs(component));
      }
      components = new byte[vector.length];
      for (int i = 0; i < vector.length; i++) {
        components[i] = (byte) Math.round(vector[i] / largest * Byte.MAX_VALUE);
      }
      length = (float) Math.sqrt(VectorUtil.dotProduct(components, components));
    }

    float cosine(Embedding other) {
      return VectorUtil.dotProduct(components, other.components) / (length * other.length);
    }
  }

  private final SentenceEncoder encoder;
  private final BoundedCache<Embedding> known;

  /** Keeps the embeddings among these caches, which must serve no other encoder. */
  public EmbeddingCache(SentenceEncoder encoder, Caches caches) {
    this(encoder, caches.of(KNOWN));
  }

  EmbeddingCache(SentenceEncoder encoder, BoundedCache<Embedding> known) {
    this.encoder = encoder;
    this.known = known;
  }

  /** As much as the system property says, or else a sixteenth of the heap. */
  static long bytes(@Nullable String megabytes) {
    long heap = Runtime.getRuntime().maxMemory();
    long most = Math.min(MOST_MEGABYTES, (heap / 2) >> 20);
    if (megabytes == null) {
      return Math.min(most << 20, heap / HEAP_SHARE);
    }
    if (!megabytes.matches("\\d{1,9}") || Long.parseLong(megabytes) > most) {
      throw new IllegalArgumentException(
          "%s=%s is not a whole number from 0 to %d, which is half the heap"
              .formatted(MEGABYTES, megabytes, most));
    }
    return Long.parseLong(megabytes) << 20;
  }

  /** The embedding of each post. Those that are missing are made side by side. */
  List<Embedding> of(List<StoredPost> posts) {
    Map<StoredPost, Future<Embedding>> found = new HashMap<>();
    List<Runnable> missing = new ArrayList<>();
    for (StoredPost post : new LinkedHashSet<>(posts)) {
      Embedding kept = known.get(key(post));
      if (kept == null) {
        FutureTask<Embedding> job = new FutureTask<>(() -> embed(post));
        missing.add(job);
        found.put(post, job);
      } else {
        found.put(post, CompletableFuture.completedFuture(kept));
      }
    }
    // A job runs once, for whichever thread comes first. So unlike a parallel stream this never
    // waits for the pool, whose threads may themselves be waiting for this search.
    Runnable all = () -> missing.forEach(Runnable::run);
    int threads = Math.min(missing.size(), Runtime.getRuntime().availableProcessors());
    for (int helper = 1; helper < threads; helper++) {
      ForkJoinPool.commonPool().execute(all);
    }
    all.run();
    return posts.stream().map(found::get).map(EmbeddingCache::await).toList();
  }

  private static Embedding await(Future<Embedding> job) {
    try {
      return job.get();
    } catch (ExecutionException e) {
      throw new IllegalStateException("The sentence encoder failed", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ThreadInterruptedException(e);
    }
  }

  private Embedding embed(StoredPost post) {
    return known.put(key(post), new Embedding(encoder.embed(EncoderText.of(post))));
  }

  private static long key(StoredPost post) {
    return BoundedCache.mix(BoundedCache.mix(0, post.title()), post.body());
  }
}
