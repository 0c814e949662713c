package ttt.match;

import java.time.Instant;
import java.time.InstantSource;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import ttt.club.Seat;
import ttt.club.history.FinishedGame;
import ttt.club.history.SavedGame;
import ttt.game.Mark;
import ttt.game.RefusedException;
import ttt.game.Square;

/**
 * Runs one game, wherever it is played: it takes turns, asks agents, saves each move before it
 * shows, and records the result before it is announced. Actions throw {@link RefusedException}.
 *
 * <p>It is not thread-safe. What happens later, such as an agent's move, is handed to the owner's
 * executor, which runs it in turn with the owner's own calls and gets any failure.
 */
public final class MatchRunner {
  /** What a runner needs around it. */
  public record Context(
      GameStore store, Agent.Factory agents, InstantSource clock, Executor events) {}

  /** How far a game has come. */
  public enum Phase {
    PLAYING,
    /** The game has ended, but its result is not safe yet, so the state does not show it. */
    RECORDING,
    OVER,
    CANCELLED
  }

  private final Context context;
  private final Map<Mark, Agent> agents = new EnumMap<>(Mark.class);
  private SavedGame saved;
  private MatchState state;
  private Phase phase = Phase.PLAYING;
  private Instant turnBegan;
  private boolean isSaved;
  private @Nullable CompletableFuture<Square> asked;

  private MatchRunner(Context context, SavedGame saved, MatchState state) {
    this.context = context;
    this.saved = saved;
    this.state = state;
    this.turnBegan = context.clock().instant();
  }

  /** Runs a game that has begun, perhaps long ago. Nothing is stored if a seat is refused. */
  public static MatchRunner start(Context context, SavedGame game) {
    return start(context, game, false);
  }

  /** Goes on with a game that the store holds. One that had already ended is recorded. */
  public static MatchRunner resume(Context context, SavedGame game) {
    return start(context, game, true);
  }

  /** A game from history, of which only a rematch can be asked. */
  public static MatchRunner finished(Context context, FinishedGame record) {
    MatchState end = MatchState.of(record);
    var runner =
        new MatchRunner(
            context, new SavedGame(record.id(), record.seats(), end.game(), false, 0), end);
    runner.phase = Phase.OVER;
    return runner;
  }

  private static MatchRunner start(Context context, SavedGame game, boolean isSaved) {
    MatchState state = MatchState.of(game);
    var runner = new MatchRunner(context, game, state.withoutOutcome());
    runner.isSaved = isSaved;
    for (Mark side : Mark.values()) {
      Seat seat = game.seats().of(side);
      if (!seat.isPerson() && !(seat instanceof Seat.Empty)) {
        runner.agents.put(side, context.agents().create(seat, game.game().rules()));
      }
    }
    runner.advance(state);
    return runner;
  }

  public MatchState state() {
    return state;
  }

  public Phase phase() {
    return phase;
  }

  /** The game as it was last saved. */
  public SavedGame saved() {
    return saved;
  }

  /** When the last move was made, or the game began or was resumed. */
  public Instant turnBegan() {
    return turnBegan;
  }

  public void play(Square square) {
    advance(playing().play(square));
  }

  public void undo() {
    MatchState earlier = playing().undo();
    saved = saved.withAssistance();
    advance(earlier);
  }

  /** Marks the game as assisted, in its save too. */
  public void noteHint() {
    if (phase == Phase.PLAYING && !saved.assisted()) {
      saved = saved.withAssistance();
      context.store().save(saved);
    }
  }

  public void resign(Mark side) {
    advance(playing().resign(side));
  }

  public void forfeit(Mark side) {
    advance(playing().forfeit(side, null));
  }

  public void draw() {
    advance(playing().draw());
  }

  /** Ends the game with no result. */
  public void cancel() {
    state = playing();
    close(Phase.CANCELLED);
  }

  /** Begins the next game between the same two, with the sides swapped. */
  public SavedGame rematch() {
    if (phase != Phase.OVER) {
      throw new RefusedException("A rematch follows a finished game.");
    }
    return context
        .store()
        .begin(state.seats().swapped(), state.game().rewoundTo(0), saved.practice());
  }

  /** Asks the agent whose turn it is, unless it is thinking. Only needed after it has failed. */
  public void askAgent() {
    Agent agent = agents.get(state.game().toMove());
    if (phase == Phase.PLAYING && agent != null && asked == null) {
      CompletableFuture<Square> move = agent.move(state);
      asked = move;
      later(move, () -> take(move));
    }
  }

  @SuppressWarnings("ReferenceEquality") // Only the answer to the latest question counts.
  private void take(CompletableFuture<Square> move) {
    if (move == asked) {
      asked = null;
      try {
        play(Futures.join(move));
      } catch (ForfeitException e) {
        advance(state.forfeit(state.game().toMove(), e.getMessage()));
      }
    }
  }

  private MatchState playing() {
    if (phase != Phase.PLAYING) {
      throw new RefusedException("The game is already over.");
    }
    return state;
  }

  private void advance(MatchState next) {
    SavedGame changed = saved.with(next.game(), next.outcome());
    // An ending is saved too, or a game whose result cannot be recorded yet would be played on.
    if (!next.isOver() || isSaved) {
      context.store().save(changed);
      isSaved = true;
    }
    saved = changed;
    stopAsking();
    if (next.isOver()) {
      record(next);
    } else {
      state = next;
      turnBegan = context.clock().instant();
      askAgent();
    }
  }

  private void record(MatchState end) {
    phase = Phase.RECORDING;
    CompletableFuture<Optional<FinishedGame>> record = context.store().record(saved);
    Runnable announce =
        () -> {
          state = Futures.join(record).map(end::recordedAs).orElse(end);
          close(Phase.OVER);
        };
    if (record.isDone()) {
      announce.run();
    } else {
      later(record, announce);
    }
  }

  private void close(Phase end) {
    phase = end;
    stopAsking();
    context.store().delete(saved);
    for (Agent agent : agents.values()) {
      agent.finish(state);
    }
    agents.clear();
  }

  private void stopAsking() {
    if (asked != null) {
      asked.cancel(false);
      asked = null;
    }
  }

  private void later(CompletableFuture<?> future, Runnable action) {
    var unused =
        future.whenComplete(
            (result, failure) -> {
              if (!future.isCancelled()) {
                context.events().execute(action);
              }
            });
  }
}
