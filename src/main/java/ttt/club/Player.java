package ttt.club;

import java.math.BigDecimal;

/**
 * A member of the club.
 *
 * @param id random, so that a reused name inherits nothing
 * @param countsAfter the history position up to which games are not part of {@code score}
 */
public record Player(String id, String name, Score score, long countsAfter) {
  /** A new player with no wins, draws or losses. */
  public Player(String name) {
    this(Ids.next(), Names.clean(name), Score.ZERO, 0);
  }

  public BigDecimal winPercentage() {
    return score.winPercentage();
  }

  public Player renamed(String newName) {
    return new Player(id, Names.clean(newName), score, countsAfter);
  }

  /** The player with a score of zero, which only games after {@code historyPosition} change. */
  public Player reset(long historyPosition) {
    return new Player(id, name, Score.ZERO, historyPosition);
  }

  Player with(Score newScore) {
    return new Player(id, name, newScore, countsAfter);
  }
}
