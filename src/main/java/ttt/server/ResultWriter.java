package ttt.server;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import ttt.club.FinishedGame;
import ttt.club.Scorebook;
import ttt.match.Background;

/** Records finished games on a thread of its own. Games that end during one sync share the next. */
final class ResultWriter implements AutoCloseable {
  /**
   * A busy server gathers more games for each sync in this time; a quiet one never waits for it.
   */
  private static final Duration PAUSE = Duration.ofMillis(8);

  private record Pending(Scorebook.Entry entry, CompletableFuture<FinishedGame> recorded) {}

  private final Scorebook scorebook;
  private final BlockingQueue<Pending> queue = new LinkedBlockingQueue<>();
  private final ExecutorService thread = Executors.newSingleThreadExecutor(Background::thread);

  ResultWriter(Scorebook scorebook) {
    this.scorebook = scorebook;
  }

  /** Completes once the result is synced. */
  CompletableFuture<FinishedGame> record(Scorebook.Entry entry) {
    var pending = new Pending(entry, new CompletableFuture<>());
    queue.add(pending);
    thread.execute(this::writeQueued);
    return pending.recorded();
  }

  @Override
  public void close() {
    thread.shutdown();
  }

  private void writeQueued() {
    List<Pending> batch = new ArrayList<>();
    if (queue.drainTo(batch) == 0) {
      return;
    }
    try {
      List<FinishedGame> games = scorebook.recordAll(batch.stream().map(Pending::entry).toList());
      for (int i = 0; i < batch.size(); i++) {
        batch.get(i).recorded().complete(games.get(i));
      }
    } catch (RuntimeException e) {
      batch.forEach(pending -> pending.recorded().completeExceptionally(e));
    }
    LockSupport.parkNanos(PAUSE.toNanos());
  }
}
