package ttt.club.history;

import ttt.club.Seats;
import ttt.game.TicTacToe;

/**
 * A game that has begun.
 *
 * @param begunAfter the latest {@link Stamp#sequence} when it began; its result comes later
 */
public record SavedGame(String id, Seats seats, TicTacToe game, boolean practice, long begunAfter) {
  public SavedGame with(TicTacToe position) {
    return new SavedGame(id, seats, position, practice, begunAfter);
  }

  public SavedGame with(Seats players) {
    return new SavedGame(id, players, game, practice, begunAfter);
  }

  /** Whether the result is meant for the leaderboard. */
  public boolean counts() {
    return !practice && seats.areBothPlayers();
  }
}
