package ttt.server.rooms;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import ttt.club.StorageException;
import ttt.club.history.FinishedGame;
import ttt.club.history.SavedGame;
import ttt.match.Background;
import ttt.server.Services;

/**
 * Records finished games on a thread of its own. Games that end during one sync share the next. A
 * result that cannot be saved is tried again until it can, so that a fault on the host costs nobody
 * a win.
 */
final class ResultWriter implements AutoCloseable {
  /**
   * A busy server gathers more games for each sync in this time; a quiet one never waits for it.
   */
  private static final Duration PAUSE = Duration.ofMillis(8);

  private static final Duration RETRY_AFTER = Duration.ofMillis(500);

  private record Pending(
      SavedGame game, CompletableFuture<Optional<FinishedGame>> synced, Runnable onDelay) {}

  private final Services services;
  private final BlockingQueue<Pending> queue = new LinkedBlockingQueue<>();
  private final ExecutorService thread = Background.pool(1);

  ResultWriter(Services services) {
    this.services = services;
  }

  CompletableFuture<Optional<FinishedGame>> record(SavedGame ended, Runnable onDelay) {
    var pending = new Pending(ended, new CompletableFuture<>(), onDelay);
    queue.add(pending);
    thread.execute(this::writeQueued);
    return pending.synced();
  }

  /** Results that are still waiting are in the journal, and the next server records them. */
  @Override
  public void close() {
    thread.shutdown();
  }

  private void writeQueued() {
    List<Pending> batch = new ArrayList<>();
    for (int delayed = 0;
        !thread.isShutdown() && (queue.drainTo(batch) > 0 || !batch.isEmpty());
        delayed = batch.size()) {
      try {
        List<FinishedGame> games =
            services.scorebook().recordAll(batch.stream().map(Pending::game).toList());
        for (int i = 0; i < batch.size(); i++) {
          batch.get(i).synced().complete(Optional.of(games.get(i)));
        }
        LockSupport.parkNanos(PAUSE.toNanos());
        return;
      } catch (StorageException e) {
        for (Pending pending : batch.subList(delayed, batch.size())) {
          services
              .log()
              .accept(
                  "The result of game "
                      + pending.game().id()
                      + " is not saved yet. "
                      + e.getMessage());
          pending.onDelay().run();
        }
        LockSupport.parkNanos(RETRY_AFTER.toNanos());
      }
    }
  }
}
