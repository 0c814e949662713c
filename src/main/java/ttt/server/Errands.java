package ttt.server;

import io.javalin.http.Handler;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import ttt.match.Background;

/**
 * Runs whatever may wait, on the disk or on a slow client, away from the few threads that carry
 * moves. Those are few so that a busy server leaves the JIT compiler its share of the cores.
 */
final class Errands implements AutoCloseable {
  private static final int THREADS = 64;

  private final ExecutorService threads = Executors.newFixedThreadPool(THREADS, Background::thread);

  void run(Runnable errand) {
    threads.execute(errand);
  }

  Handler handler(Handler handler) {
    return request ->
        request.async(config -> config.executor = threads, () -> handler.handle(request));
  }

  @Override
  public void close() {
    threads.shutdown();
  }
}
