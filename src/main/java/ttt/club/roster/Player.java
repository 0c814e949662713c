package ttt.club.roster;

import java.math.BigDecimal;
import ttt.club.Ids;
import ttt.club.Score;
import ttt.club.Stamp;
import ttt.club.history.FinishedGame;

/**
 * A member of the club.
 *
 * @param id random, so that a reused name inherits nothing
 * @param lastReset games before it are not part of {@code score}
 */
public record Player(String id, String name, Score score, Stamp lastReset) {
  /** A new player with no wins, draws or losses. */
  public Player(String name) {
    this(Ids.next(), Names.clean(name), Score.ZERO, Stamp.NEVER);
  }

  public BigDecimal winPercentage() {
    return score.winPercentage();
  }

  public Player renamed(String newName) {
    return new Player(id, Names.clean(newName), score, lastReset);
  }

  /** The player with a score of zero, which only later games change. */
  public Player reset(Stamp now) {
    return new Player(id, name, Score.ZERO, now);
  }

  /** Whether a game of this player's belongs in their present score. */
  public boolean counts(FinishedGame game) {
    return game.counted() && isSinceReset(game.stamp(), game.source() != null);
  }

  /** A game played elsewhere may be entered after a reset, and yet be from an earlier day. */
  public boolean isSinceReset(Stamp game, boolean playedElsewhere) {
    if (game.sequence() <= lastReset.sequence()) {
      return false;
    }
    return !playedElsewhere
        || lastReset.sequence() == Stamp.NEVER.sequence()
        || !game.day().isBefore(lastReset.day());
  }

  public Player with(Score newScore) {
    return new Player(id, name, newScore, lastReset);
  }
}
