package ttt.club.ranking;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ttt.club.Score;
import ttt.club.Seat;

/**
 * One player's record. All but {@code opponents} is of counted games.
 *
 * @param score as on the leaderboard; counts that were typed in make it more than the two sides'
 *     sum
 * @param assistedWins those with a hint or a move taken back
 * @param streak null with no games
 * @param latest oldest first
 * @param ratings after evenly spread games, from the initial one to the present one
 * @param opponents players with the most games first, then the computer's levels
 */
public record Statistics(
    String name,
    Score score,
    Score asX,
    Score asO,
    long assistedWins,
    @Nullable Streak streak,
    List<Finish> latest,
    Rating rating,
    List<Double> ratings,
    List<Opponent> opponents) {
  /** How a game ended for the player. */
  public enum Finish {
    WIN,
    DRAW,
    LOSS
  }

  /** The latest games, as long as they all ended alike. */
  public record Streak(Finish result, long games) {}

  /** The player's score against one opponent. */
  public record Opponent(Seat seat, Score score, long assistedWins) {}
}
