package ttt.club.ranking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RatingTest {
  @Test
  void agreesWithGlickmansWorkedExample() {
    Rating after =
        new Rating(1500, 200, 0.06)
            .after(
                new Rating.Game(new Rating(1400, 30, 0.06), 1),
                new Rating.Game(new Rating(1550, 100, 0.06), 0),
                new Rating.Game(new Rating(1700, 300, 0.06), 0));
    assertThat(after.rating()).isCloseTo(1464.06, within(0.02));
    assertThat(after.deviation()).isCloseTo(151.52, within(0.01));
    assertThat(after.volatility()).isCloseTo(0.05999, within(0.00001));
  }

  @Property(seed = "1")
  void aWinNeverLowersARatingAndALossNeverRaisesIt(
      @ForAll @IntRange(max = 4_000) int opponent,
      @ForAll @IntRange(min = 30, max = 350) int deviation) {
    var own = new Rating(1500, deviation, 0.06);
    var other = new Rating(opponent, 100, 0.06);
    assertThat(own.rating())
        .isBetween(
            own.after(new Rating.Game(other, 0)).rating(),
            own.after(new Rating.Game(other, 1)).rating());
  }

  @Test
  void staysFiniteThroughAVeryLongOneSidedRecord() {
    Rating winner = Rating.INITIAL;
    Rating loser = Rating.INITIAL;
    for (int game = 0; game < 200_000; game++) {
      double score = game % 50_000 == 49_999 ? 0 : 1;
      Rating next = winner.after(new Rating.Game(loser, score));
      loser = loser.after(new Rating.Game(winner, 1 - score));
      winner = next;
    }
    assertThat(winner.rating()).isBetween(loser.rating(), 10_000.0);
  }

  /** Glickman's step 5 defines the new volatility as the root of this function. */
  @Property(seed = "1")
  void theVolatilitySolvesItsEquation(
      @ForAll @IntRange(min = 500, max = 2_500) int opponent,
      @ForAll @IntRange(min = 1, max = 20) int wins) {
    var games = new Rating.Game[wins];
    Arrays.fill(games, new Rating.Game(new Rating(opponent, 0, 0.06), 1));
    double volatility = new Rating(1500, 50, 0.3).after(games).volatility();

    double expected = 1 / (1 + Math.pow(10, (opponent - 1500) / 400.0));
    double v = 1 / (wins * expected * (1 - expected));
    double delta = v * wins * (1 - expected);
    double sum = Math.pow(50 / 173.7178, 2) + v + volatility * volatility;
    assertThat(volatility * volatility * (delta * delta - sum) / (2 * sum * sum))
        .isCloseTo(2 * Math.log(volatility / 0.3) / (0.5 * 0.5), within(1e-4));
  }
}
