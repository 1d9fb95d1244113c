package io.senserank.files;

import com.google.common.util.concurrent.RateLimiter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** Shows the progress of long work on standard error. */
public final class Progress {
  private static final int WIDTH = 100;
  private static final int SECONDS_BETWEEN_LINES = 15;

  private Progress() {}

  /** A bar for {@code steps} steps. Off a terminal it prints an occasional line instead. */
  public static ProgressBar of(String task, long steps) {
    ProgressBarBuilder bar =
        new ProgressBarBuilder()
            .setTaskName(task)
            .setInitialMax(steps)
            .setStyle(ProgressBarStyle.ASCII)
            .clearDisplayOnFinish();
    // bin/senserank knows whether standard error is a terminal; Java does not.
    if (!Boolean.getBoolean("senserank.terminal")) {
      RateLimiter lines = RateLimiter.create(1.0 / SECONDS_BETWEEN_LINES);
      lines.acquire();
      bar.setConsumer(new DelegatingProgressBarConsumer(line -> log(line, lines), WIDTH));
    }
    return bar.build();
  }

  private static void log(String line, RateLimiter lines) {
    if (!line.isBlank() && lines.tryAcquire()) {
      System.err.println(line.strip());
    }
  }
}
