package ttt.match.series;

import org.jspecify.annotations.Nullable;
import ttt.club.Score;

/** A lead in Elo points and its 95% margin. Each is null where it is not finite. */
public record EloDifference(@Nullable Double lead, @Nullable Double margin) {
  private static final double DEVIATIONS_FOR_95_PERCENT = 1.959964;

  public static EloDifference of(Score score) {
    double games = (double) score.games();
    double mean = (score.wins() + score.draws() / 2.0) / games;
    double variance = (score.wins() + score.draws() / 4.0) / games - mean * mean;
    double spread = DEVIATIONS_FOR_95_PERCENT * Math.sqrt(variance / games);
    return new EloDifference(
        rounded(elo(mean)), rounded((elo(mean + spread) - elo(mean - spread)) / 2));
  }

  private static double elo(double share) {
    return 400 * Math.log10(share / (1 - share));
  }

  private static @Nullable Double rounded(double value) {
    return Double.isFinite(value) ? Math.round(10 * value) / 10.0 : null;
  }
}
