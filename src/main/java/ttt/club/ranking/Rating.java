package ttt.club.ranking;

/** A Glicko-2 rating, on the usual scale. The steps follow Mark Glickman's description. */
public record Rating(double rating, double deviation, double volatility) {
  public static final Rating INITIAL = new Rating(1500, 350, 0.06);

  private static final double SCALE = 173.7178;

  /** Limits how fast the volatility changes. */
  private static final double TAU = 0.5;

  private static final double TOLERANCE = 1e-6;

  /** One game against an opponent, scored 1, ½ or 0. */
  public record Game(Rating opponent, double score) {}

  /** What the player is very likely to be at least, so that one lucky win tops nothing. */
  public double lowerBound() {
    return rating - 2 * deviation;
  }

  /** The rating after a period with these games, of which there is at least one. */
  public Rating after(Game... games) {
    double information = 0;
    double surprise = 0;
    for (Game game : games) {
      double spread = game.opponent.deviation / SCALE;
      double weight = 1 / Math.sqrt(1 + 3 * spread * spread / (Math.PI * Math.PI));
      double expected = 1 / (1 + Math.exp(-weight * (rating - game.opponent.rating) / SCALE));
      information += weight * weight * expected * (1 - expected);
      surprise += weight * (game.score - expected);
    }
    double variance = deviation * deviation / (SCALE * SCALE);
    double nextVolatility = volatilityAfter(surprise / information, variance + 1 / information);
    double nextVariance = 1 / (1 / (variance + nextVolatility * nextVolatility) + information);
    return new Rating(
        rating + SCALE * nextVariance * surprise, SCALE * Math.sqrt(nextVariance), nextVolatility);
  }

  /** Finds the root of {@link #slope} by the Illinois method. */
  private double volatilityAfter(double improvement, double variance) {
    double start = 2 * Math.log(volatility);
    double excess = improvement * improvement - variance;
    double a = start;
    double b = excess > 0 ? Math.log(excess) : start - TAU;
    double atA = slope(a, start, excess, variance);
    double atB = slope(b, start, excess, variance);
    while (excess <= 0 && atB < 0) {
      b -= TAU;
      atB = slope(b, start, excess, variance);
    }
    while (Math.abs(b - a) > TOLERANCE) {
      double c = a + (a - b) * atA / (atB - atA);
      double atC = slope(c, start, excess, variance);
      if (atC * atB <= 0) {
        a = b;
        atA = atB;
      } else {
        atA /= 2;
      }
      b = c;
      atB = atC;
    }
    return Math.exp(a / 2);
  }

  private static double slope(double x, double start, double excess, double variance) {
    double square = Math.exp(x);
    return square * (excess - square) / (2 * (variance + square) * (variance + square))
        - (x - start) / (TAU * TAU);
  }
}
