package ttt.club.roster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.club.Ids;
import ttt.club.Score;
import ttt.club.Stamp;
import ttt.game.Mark;
import ttt.game.RefusedException;
import ttt.game.Result;

class PlayerTest {
  private static Player player(String name, long wins, long draws, long losses) {
    return new Player(Ids.next(), name, new Score(wins, draws, losses), Stamp.NEVER);
  }

  @Test
  void startsFromZeroAndCanBeReset() {
    assertThat(new Player("Alice").score()).isEqualTo(Score.ZERO);
    assertThat(player("Alice", 1, 2, 3).reset(Stamp.NEVER).score()).isEqualTo(Score.ZERO);
  }

  @ParameterizedTest
  @CsvSource({
    "0,0,0,0.00",
    "2,1,0,66.67",
    "1,0,31,3.13",
    "1,0,0,100.00",
    "1000000000000000,1000000000000000,1000000000000000,33.33"
  })
  void winPercentageRoundsHalfUp(long wins, long draws, long losses, String percentage) {
    assertThat(player("Alice", wins, draws, losses).winPercentage()).hasToString(percentage);
  }

  @Test
  void countsStayWithinWhatAFileCanHold() {
    assertThat(Score.ZERO.plus(-1, Result.DRAW, Mark.X)).isEqualTo(Score.ZERO);
    assertThat(new Score(Score.MAX_COUNT, 0, 0).plus(1, Result.O, Mark.O).wins())
        .isEqualTo(Score.MAX_COUNT);
  }

  @Property(seed = "1")
  void sharesAreComparedExactly(@ForAll long seed) {
    var random = new SplittableRandom(seed);
    long scale = 1L << random.nextInt(2, 49);
    var a = new Score(random.nextLong(1, scale), random.nextLong(scale), random.nextLong(scale));
    var b =
        random.nextBoolean()
            ? new Score(a.wins() + 1, a.draws() + 1, a.losses() + 1)
            : new Score(random.nextLong(1, scale), 0, random.nextLong(scale));
    int exact =
        BigInteger.valueOf(b.wins())
            .multiply(BigInteger.valueOf(a.games()))
            .compareTo(BigInteger.valueOf(a.wins()).multiply(BigInteger.valueOf(b.games())));
    assertThat(exact).isIn(0, Integer.signum(a.compareTo(b)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "' Zoe\u0308\u00a0'|Zoë",
        "@bob|@bob",
        "李 小龍|李 小龍",
        "👩\u200d👧|👩\u200d👧",
        "computers|computers",
        "$(x); y|$(x); y"
      })
  void namesAreTrimmedAndComposed(String typed, String stored) {
    assertThat(Names.clean(typed)).isEqualTo(stored);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " ",
        "\u200d",
        "a\tb",
        "a\033[2J",
        "a\u202eb",
        "a\u2028b",
        "a\u2066b",
        "a\u206fb",
        "a\u200fb",
        "a\ud800",
        "a\udfff",
        "Zo\ufffd",
        "computer",
        " Computer:x",
        "abcdefghijklmnopqrstuvwxyz1234567"
      })
  void someNamesAreRefused(String typed) {
    assertThatThrownBy(() -> Names.clean(typed)).isInstanceOf(RefusedException.class);
  }

  @Test
  void lengthIsCountedInCharacters() {
    assertThat(Names.clean("😀".repeat(32))).hasSize(64);
  }

  @ParameterizedTest
  @CsvSource({"ALICE, alice", "ZOE\u0308, zoë", "ΟΔΥΣΣΕΥΣ, οδυσσευσ", "Strauß, STRAUSS"})
  void namesAreTheSameInAnyCase(String one, String other) {
    assertThat(Names.key(one)).isEqualTo(Names.key(other)).isNotEqualTo(Names.key("Zoé"));
  }
}
