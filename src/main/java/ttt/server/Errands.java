package ttt.server;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import ttt.match.Background;

/**
 * Runs whatever may wait long, on a lock, a search or a slow client, away from the threads that
 * open sockets and carry moves.
 */
public final class Errands implements AutoCloseable {
  private static final int THREADS = 64;

  private final ExecutorService threads = Executors.newFixedThreadPool(THREADS, Background::thread);

  public void run(Runnable errand) {
    threads.execute(errand);
  }

  @Override
  public void close() {
    threads.shutdown();
  }
}
