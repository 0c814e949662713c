package ttt.terminal;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import ttt.match.Background;

/** A progress bar that appears on a terminal only after a delay, so that quick work shows none. */
public final class Progress {
  private static final int TICK_MILLIS = 200;
  private static final int WIDTH = 72;
  private static final int PERCENT = 100;

  private final Console console;
  private final String task;
  private final DoubleSupplier done;
  private @Nullable ProgressBar bar;
  private boolean closed;

  private Progress(Console console, String task, DoubleSupplier done) {
    this.console = console;
    this.task = task;
    this.done = done;
  }

  /**
   * Does the work, showing its progress.
   *
   * @param done the share that is done, from 0 to 1; asked from another thread
   */
  public static <T> T during(Console console, String task, DoubleSupplier done, Supplier<T> work) {
    var progress = new Progress(console, task, done);
    if (console.canShowProgress()) {
      Background.run(
          () -> {
            do {
              LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(TICK_MILLIS));
            } while (progress.tick());
          });
    }
    try {
      return work.get();
    } finally {
      progress.close();
    }
  }

  /** Wipes a bar off its line. */
  public static void clear(Console console) {
    if (console.canShowProgress()) {
      console.writeError("\r" + " ".repeat(WIDTH) + "\r");
    }
  }

  /** Does a search, showing how much of its time has passed. */
  public static <T> T timed(Console console, String task, Duration limit, Supplier<T> work) {
    long start = System.nanoTime();
    return during(
        console, task, () -> (double) (System.nanoTime() - start) / limit.toNanos(), work);
  }

  private synchronized boolean tick() {
    if (!closed) {
      if (bar == null) {
        bar =
            ProgressBar.builder()
                .setTaskName(task)
                .setInitialMax(PERCENT)
                .setStyle(ProgressBarStyle.UNICODE_BLOCK)
                .hideEta()
                .setUpdateIntervalMillis(TICK_MILLIS)
                .setConsumer(
                    new DelegatingProgressBarConsumer(
                        line -> console.writeError("\r" + line), WIDTH))
                .build();
      }
      bar.stepTo(Math.min(PERCENT, Math.round(PERCENT * done.getAsDouble())));
    }
    return !closed;
  }

  private synchronized void close() {
    closed = true;
    if (bar != null) {
      bar.close();
      clear(console);
    }
  }
}
