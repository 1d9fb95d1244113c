package io.senserank.solr;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Clients that repeat a step until this is closed. Closing throws what any of them threw. */
final class Load implements AutoCloseable {
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<Future<?>> clients = new ArrayList<>();
  private final AtomicLong steps = new AtomicLong();
  private volatile boolean running = true;

  /** Each client has a seed of its own. */
  void repeat(int count, Consumer<Random> step) {
    for (int i = 0; i < count; i++) {
      Random random = new Random(clients.size());
      clients.add(
          threads.submit(
              () -> {
                try {
                  while (running) {
                    step.accept(random);
                    steps.incrementAndGet();
                  }
                } finally {
                  running = false;
                }
              }));
    }
  }

  /** Waits until the condition holds, or a client has failed. */
  void runUntil(BooleanSupplier done) throws InterruptedException {
    while (running && !done.getAsBoolean()) {
      Thread.sleep(50);
    }
  }

  void runFor(Duration duration) throws InterruptedException {
    long end = System.nanoTime() + duration.toNanos();
    runUntil(() -> System.nanoTime() - end >= 0);
  }

  long steps() {
    return steps.get();
  }

  @Override
  public void close() throws Exception {
    running = false;
    threads.shutdown();
    for (Future<?> client : clients) {
      client.get();
    }
  }
}
