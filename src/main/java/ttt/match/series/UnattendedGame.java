package ttt.match.series;

import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import ttt.club.Seats;
import ttt.club.history.FinishedGame;
import ttt.club.history.SavedGame;
import ttt.game.TicTacToe;
import ttt.match.Agent;
import ttt.match.Futures;
import ttt.match.GameStore;
import ttt.match.MatchRunner;
import ttt.match.MatchState;

/**
 * A game that no person plays, and that is not stored. It goes on in whichever thread brings the
 * next move, since waking another would take as long as the move did.
 */
final class UnattendedGame implements GameStore {
  private final Queue<Runnable> events = new ArrayDeque<>();
  private final CompletableFuture<MatchState> end = new CompletableFuture<>();
  private final String id;
  private boolean running;
  private @Nullable MatchRunner runner;

  UnattendedGame(String id) {
    this.id = id;
  }

  /** Plays the game to its end. */
  MatchState play(Seats seats, TicTacToe opening, Agent.Factory agents, InstantSource clock) {
    var context = new MatchRunner.Context(this, agents, clock, this::execute);
    execute(() -> runner = MatchRunner.start(context, begin(seats, opening, true)));
    return Futures.join(end);
  }

  @Override
  public SavedGame begin(Seats seats, TicTacToe game, boolean practice) {
    return new SavedGame(id, seats, game, practice, 0);
  }

  @Override
  public void save(SavedGame game) {}

  @Override
  public CompletableFuture<Optional<FinishedGame>> record(SavedGame ended) {
    return CompletableFuture.completedFuture(Optional.empty());
  }

  @Override
  public void delete(SavedGame game) {}

  private void execute(Runnable event) {
    synchronized (this) {
      events.add(event);
      if (running) {
        return;
      }
      running = true;
    }
    try {
      for (Runnable next = nextEvent(); next != null; next = nextEvent()) {
        next.run();
        if (runner != null && runner.phase() == MatchRunner.Phase.OVER) {
          end.complete(runner.state());
        }
      }
    } catch (RuntimeException | Error e) {
      end.completeExceptionally(e);
    }
  }

  private synchronized @Nullable Runnable nextEvent() {
    running = !events.isEmpty();
    return events.poll();
  }
}
