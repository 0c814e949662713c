package ttt.server;

import io.javalin.http.HttpStatus;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Lets only a few requests at once do work that grows with history, and refuses the rest. */
public final class SlowWork {

  private final Semaphore permits;

  public SlowWork(int atOnce) {
    permits = new Semaphore(atOnce);
  }

  public <T> T run(Supplier<T> work) {
    if (!permits.tryAcquire()) {
      throw new StatusException(
          HttpStatus.TOO_MANY_REQUESTS, "The server is busy. Try again in a moment.");
    }
    try {
      return work.get();
    } finally {
      permits.release();
    }
  }
}
