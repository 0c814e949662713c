package ttt.club;

import java.math.BigDecimal;
import java.math.RoundingMode;
import ttt.game.Mark;
import ttt.game.Result;

/** Wins, draws and losses. */
public record Score(long wins, long draws, long losses) implements Comparable<Score> {
  public static final Score ZERO = new Score(0, 0, 0);

  /** Low enough that every JSON reader holds a count exactly. */
  public static final long MAX_COUNT = 1_000_000_000_000_000L;

  public long games() {
    return wins + draws + losses;
  }

  /** A win is 1 point and a draw ½. */
  public BigDecimal points() {
    return draws % 2 == 0
        ? BigDecimal.valueOf(wins + draws / 2)
        : BigDecimal.valueOf(10 * wins + 5 * draws, 1);
  }

  /** Better scores first: by points, then by fewer games, then by more wins. */
  public int compareByPoints(Score other) {
    int order = Long.compare(2 * other.wins + other.draws, 2 * wins + draws);
    order = order != 0 ? order : Long.compare(games(), other.games());
    return order != 0 ? order : Long.compare(other.wins, wins);
  }

  public Score plus(Score other) {
    return new Score(wins + other.wins, draws + other.draws, losses + other.losses);
  }

  /** Rounded half up to two decimals; 0.00 with no games. */
  public BigDecimal winPercentage() {
    return BigDecimal.valueOf(100 * wins)
        .divide(BigDecimal.valueOf(divisor()), 2, RoundingMode.HALF_UP);
  }

  /**
   * This score with {@code games} more that ended in {@code result} for the player of {@code side}.
   */
  public Score plus(int games, Result result, Mark side) {
    if (result == Result.DRAW) {
      return new Score(wins, add(draws, games), losses);
    }
    return result == Result.winFor(side)
        ? new Score(add(wins, games), draws, losses)
        : new Score(wins, draws, add(losses, games));
  }

  /** Such as {@code 5-2-1}: wins, draws and losses. */
  @Override
  public String toString() {
    return wins + "-" + draws + "-" + losses;
  }

  /** Better scores first: by the exact share of wins, more wins, more draws, then fewer losses. */
  @Override
  public int compareTo(Score other) {
    // The shares are cross-multiplied in 128 bits, since a double would round them.
    int order =
        Long.compare(
            Math.multiplyHigh(other.wins, divisor()), Math.multiplyHigh(wins, other.divisor()));
    order =
        order != 0 ? order : Long.compareUnsigned(other.wins * divisor(), wins * other.divisor());
    order = order != 0 ? order : Long.compare(other.wins, wins);
    order = order != 0 ? order : Long.compare(other.draws, draws);
    return order != 0 ? order : Long.compare(losses, other.losses);
  }

  private long divisor() {
    return Math.max(1, games());
  }

  /** People may edit counts, so taking a game back can find none left to take. */
  private static long add(long count, int games) {
    return Math.min(Math.max(count + games, 0), MAX_COUNT);
  }
}
