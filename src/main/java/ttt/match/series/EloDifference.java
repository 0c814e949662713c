package ttt.match.series;

import org.jspecify.annotations.Nullable;
import ttt.club.Score;

/** A lead in Elo points and its 95% margin. Each is null where it is not finite. */
public record EloDifference(@Nullable Double lead, @Nullable Double margin) {
  private static final double DEVIATIONS_FOR_95_PERCENT = 1.959964;

  public static EloDifference of(Score score) {
    double mean = share(score);
    double spread = spread(score);
    return new EloDifference(
        rounded(elo(mean)), rounded((elo(mean + spread) - elo(mean - spread)) / 2));
  }

  /** The share of the points that a score has, from 0 to 1. */
  public static double share(Score score) {
    return (score.wins() + score.draws() / 2.0) / score.games();
  }

  /** The 95% margin of that share. */
  public static double spread(Score score) {
    double variance =
        (score.wins() + score.draws() / 4.0) / score.games() - share(score) * share(score);
    return DEVIATIONS_FOR_95_PERCENT * Math.sqrt(variance / score.games());
  }

  private static double elo(double share) {
    return 400 * Math.log10(share / (1 - share));
  }

  private static @Nullable Double rounded(double value) {
    return Double.isFinite(value) ? Math.round(10 * value) / 10.0 : null;
  }
}
