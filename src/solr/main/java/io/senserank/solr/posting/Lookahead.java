package io.senserank.solr.posting;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.apache.lucene.util.IOConsumer;

/**
 * Prepares items on other threads, and finishes them on the caller's, in order. Once one fails, no
 * later one is finished. Not thread-safe.
 */
final class Lookahead<T> {
  /** Enough work to be worth waking a thread for. */
  private static final int GROUP = 8;

  private static final int MOST_THREADS = Math.min(8, Runtime.getRuntime().availableProcessors());

  private final Executor threads;
  private final IOConsumer<T> finisher;
  private final Deque<CompletableFuture<List<T>>> started = new ArrayDeque<>();
  private final List<Supplier<T>> waiting = new ArrayList<>();

  Lookahead(Executor threads, IOConsumer<T> finisher) {
    this.threads = threads;
    this.finisher = finisher;
  }

  void add(Supplier<T> preparation) throws IOException {
    waiting.add(preparation);
    if (waiting.size() == GROUP) {
      List<Supplier<T>> group = takeWaiting();
      started.add(CompletableFuture.supplyAsync(() -> prepare(group), threads));
      while (started.size() > MOST_THREADS) {
        finish(started.remove());
      }
    }
  }

  /** Finishes all. Less than a group, such as a single post, needs no other thread. */
  void drain() throws IOException {
    started.add(CompletableFuture.completedFuture(prepare(takeWaiting())));
    while (!started.isEmpty()) {
      finish(started.remove());
    }
  }

  private List<Supplier<T>> takeWaiting() {
    List<Supplier<T>> group = List.copyOf(waiting);
    waiting.clear();
    return group;
  }

  private List<T> prepare(List<Supplier<T>> group) {
    return group.stream().map(Supplier::get).toList();
  }

  private void finish(CompletableFuture<List<T>> group) throws IOException {
    try {
      for (T item : group.join()) {
        finisher.accept(item);
      }
    } catch (IOException | RuntimeException | Error e) {
      started.clear();
      throw e;
    }
  }
}
