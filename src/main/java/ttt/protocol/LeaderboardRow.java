package ttt.protocol;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import ttt.club.Score;
import ttt.club.roster.Player;

/** One player's place on the leaderboard. */
public record LeaderboardRow(
    int rank, String name, long wins, long draws, long losses, BigDecimal winPercentage) {
  /** The rows for players who are given best first. */
  public static List<LeaderboardRow> of(List<Player> ranking) {
    List<LeaderboardRow> rows = new ArrayList<>(ranking.size());
    for (Player player : ranking) {
      Score score = player.score();
      rows.add(
          new LeaderboardRow(
              rows.size() + 1,
              player.name(),
              score.wins(),
              score.draws(),
              score.losses(),
              score.winPercentage()));
    }
    return rows;
  }
}
