package ttt.club.history;

import java.time.Instant;
import ttt.club.Seats;
import ttt.club.Stamp;
import ttt.club.StorageException;
import ttt.club.roster.Roster;
import ttt.game.Notation;
import ttt.game.RefusedException;
import ttt.game.Rules;
import ttt.game.TicTacToe;
import ttt.game.UserText;

/**
 * A game in history.
 *
 * @param moves a move list, kept as text because a search of history replays few of its games
 */
public record FinishedGame(
    String id,
    Stamp stamp,
    Seats seats,
    Rules rules,
    String moves,
    boolean counted,
    Outcome outcome)
    implements HistoryEvent {
  @Override
  public FinishedGame game() {
    return this;
  }

  public Instant at() {
    return stamp.at();
  }

  /** The final position. */
  public TicTacToe replay() {
    try {
      return Notation.play(new TicTacToe(rules), moves);
    } catch (RefusedException e) {
      throw new StorageException(
          "The history of game " + UserText.quote(id) + " is damaged. " + e.getMessage(), e);
    }
  }

  /** The game under its players' present names. */
  FinishedGame namedAsIn(Roster roster) {
    return new FinishedGame(id, stamp, roster.current(seats), rules, moves, counted, outcome);
  }
}
