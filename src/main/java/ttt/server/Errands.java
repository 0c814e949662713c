package ttt.server;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import ttt.match.Background;

/**
 * Runs whatever may wait long, on a lock, a search or a slow client, away from the threads that
 * open sockets and carry moves.
 */
final class Errands implements AutoCloseable {
  private static final int THREADS = 64;

  private final ExecutorService threads = Executors.newFixedThreadPool(THREADS, Background::thread);

  void run(Runnable errand) {
    threads.execute(errand);
  }

  /** A wrapper that makes an errand of each request. */
  Handler.Wrapper handler() {
    return new Handler.Wrapper() {
      @Override
      public boolean handle(Request request, Response response, Callback callback) {
        run(
            () -> {
              try {
                if (!super.handle(request, response, callback)) {
                  Denied.noSuchRequest().send(response, callback);
                }
              } catch (Throwable failure) {
                callback.failed(failure);
              }
            });
        return true;
      }
    };
  }

  @Override
  public void close() {
    threads.shutdown();
  }
}
