package ttt.server.rooms;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import ttt.club.StorageException;
import ttt.club.history.FinishedGame;
import ttt.club.history.Scorebook;
import ttt.match.Background;
import ttt.server.Services;

/**
 * Records finished games on a thread of its own. Games that end during one sync share the next. A
 * result that cannot be saved is tried again until it can, so that a fault on the host costs nobody
 * a win.
 */
public final class ResultWriter implements AutoCloseable {
  /**
   * A busy server gathers more games for each sync in this time; a quiet one never waits for it.
   */
  private static final Duration PAUSE = Duration.ofMillis(8);

  private static final Duration RETRY_AFTER = Duration.ofMillis(500);

  private record Pending(
      Scorebook.Entry entry, Consumer<FinishedGame> onSynced, Runnable onDelay) {}

  private final Services services;
  private final BlockingQueue<Pending> queue = new LinkedBlockingQueue<>();
  private final ExecutorService thread = Executors.newSingleThreadExecutor(Background::thread);

  public ResultWriter(Services services) {
    this.services = services;
  }

  void record(Scorebook.Entry entry, Consumer<FinishedGame> onSynced, Runnable onDelay) {
    queue.add(new Pending(entry, onSynced, onDelay));
    thread.execute(this::writeQueued);
  }

  @Override
  public void close() {
    thread.shutdown();
  }

  private void writeQueued() {
    List<Pending> batch = new ArrayList<>();
    for (int delayed = 0; queue.drainTo(batch) > 0 || !batch.isEmpty(); delayed = batch.size()) {
      try {
        List<FinishedGame> games =
            services.scorebook().recordAll(batch.stream().map(Pending::entry).toList());
        for (int i = 0; i < batch.size(); i++) {
          batch.get(i).onSynced().accept(games.get(i));
        }
        LockSupport.parkNanos(PAUSE.toNanos());
        return;
      } catch (StorageException e) {
        services.log().accept(String.valueOf(e.getMessage()));
        batch.subList(delayed, batch.size()).forEach(pending -> pending.onDelay().run());
        if (thread.isShutdown()) {
          return;
        }
        LockSupport.parkNanos(RETRY_AFTER.toNanos());
      }
    }
  }
}
