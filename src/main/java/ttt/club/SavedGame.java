package ttt.club;

import ttt.game.TicTacToe;

/**
 * A game that has begun.
 *
 * @param historyPosition the end of history when it began; its result can only stand after that
 */
public record SavedGame(
    String id, Seats seats, TicTacToe game, boolean practice, long historyPosition) {
  public SavedGame with(TicTacToe position) {
    return new SavedGame(id, seats, position, practice, historyPosition);
  }

  public SavedGame with(Seats players) {
    return new SavedGame(id, players, game, practice, historyPosition);
  }

  /** Whether the result is meant for the leaderboard. */
  public boolean counts() {
    return !practice && seats.areBothPlayers();
  }
}
