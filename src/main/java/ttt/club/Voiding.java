package ttt.club;

import java.time.Instant;

/**
 * The taking back of a game that was entered by mistake.
 *
 * @param gamePosition where in history that game stands
 */
public record Voiding(String id, Instant at, FinishedGame game, long gamePosition)
    implements HistoryEvent {
  @Override
  public int gamesAddedTo(Player player) {
    return gamePosition > player.countsAfter() ? -1 : 0;
  }
}
