package ttt.club.history;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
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
 * @param stamp for a game played elsewhere, its {@code at} is the date that was given
 * @param moves a move list, kept as text because a search of history replays few of its games
 * @param assisted whether a hint was given or a move taken back
 * @param source null for a game played in ttt; else what identifies its row in a sheet, if anything
 */
public record FinishedGame(
    String id,
    Stamp stamp,
    Seats seats,
    Rules rules,
    String moves,
    boolean counted,
    Outcome outcome,
    boolean assisted,
    @Nullable String source)
    implements HistoryEvent {
  @Override
  public FinishedGame game() {
    return this;
  }

  public Instant at() {
    return stamp.at();
  }

  /** Puts games in the order played. It is never above the stamp's sequence number. */
  public long playOrder() {
    return source == null
        ? stamp.sequence()
        : Math.min(
            stamp.sequence(),
            at().toEpochMilli() * Stamp.TICKS_PER_MILLISECOND + Stamp.TICKS_PER_MILLISECOND - 1);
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
    return new FinishedGame(
        id, stamp, roster.current(seats), rules, moves, counted, outcome, assisted, source);
  }
}
