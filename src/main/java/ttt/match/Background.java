package ttt.match;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Runs work that must never keep the program from ending. */
public final class Background {
  private Background() {}

  public static void run(Runnable work) {
    thread(work).start();
  }

  public static Thread thread(Runnable work) {
    var thread = new Thread(work);
    thread.setDaemon(true);
    return thread;
  }

  /** A fixed pool that drops the work it is given once it has been shut down. */
  public static ExecutorService pool(int threads) {
    return new ThreadPoolExecutor(
        threads,
        threads,
        0,
        TimeUnit.SECONDS,
        new LinkedBlockingQueue<>(),
        Background::thread,
        new ThreadPoolExecutor.DiscardPolicy());
  }
}
