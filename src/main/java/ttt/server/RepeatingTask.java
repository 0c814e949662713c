package ttt.server;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A task that outlives its failures, and logs a fault when it starts or changes. */
final class RepeatingTask implements Runnable {
  private final Runnable task;
  private final Consumer<String> log;
  private @Nullable String lastFault;

  RepeatingTask(Runnable task, Consumer<String> log) {
    this.task = task;
    this.log = log;
  }

  @Override
  public void run() {
    try {
      task.run();
      lastFault = null;
    } catch (RuntimeException | Error failure) {
      if (!failure.toString().equals(lastFault)) {
        log.accept(Failures.describe(failure));
      }
      lastFault = failure.toString();
    }
  }
}
