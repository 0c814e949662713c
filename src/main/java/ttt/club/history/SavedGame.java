package ttt.club.history;

import org.jspecify.annotations.Nullable;
import ttt.club.Seats;
import ttt.game.TicTacToe;

/**
 * A game that has begun, and is not yet in history.
 *
 * @param begunAfter the latest {@link Stamp#sequence} when it began; its result comes later
 * @param outcome null until it has ended
 * @param assisted whether a hint was given or a move taken back
 */
public record SavedGame(
    String id,
    Seats seats,
    TicTacToe game,
    boolean practice,
    long begunAfter,
    @Nullable Outcome outcome,
    boolean assisted) {
  public SavedGame(String id, Seats seats, TicTacToe game, boolean practice, long begunAfter) {
    this(id, seats, game, practice, begunAfter, null, false);
  }

  public SavedGame with(TicTacToe position, @Nullable Outcome ending) {
    return new SavedGame(id, seats, position, practice, begunAfter, ending, assisted);
  }

  public SavedGame with(Seats players) {
    return new SavedGame(id, players, game, practice, begunAfter, outcome, assisted);
  }

  public SavedGame withAssistance() {
    return new SavedGame(id, seats, game, practice, begunAfter, outcome, true);
  }

  /** Whether the result is meant for the leaderboard. */
  public boolean counts() {
    return !practice && seats.areBothPlayers();
  }
}
