package ttt.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionsTest {
  @Test
  void acceptsExactlyTheReachableClassicPositions() {
    Set<String> accepted = new HashSet<>();
    for (int code = 0; code < 19_683; code++) {
      String squares =
          Integer.toString(19_683 + code, 3).replace('0', '_').replace('1', 'X').replace('2', 'O');
      String position =
          String.join("/", squares.substring(1, 4), squares.substring(4, 7), squares.substring(7));
      Throwable refusal =
          catchThrowable(() -> accepted.add(Positions.parse(position, null).toString()));
      assertThat(refusal == null || refusal.getMessage().startsWith("No game can reach"))
          .as(position)
          .isTrue();
    }
    assertThat(accepted)
        .isEqualTo(
            Games.everyPosition(Rules.of(3, 3)).stream()
                .map(TicTacToe::toString)
                .collect(Collectors.toSet()));
  }

  @Property(seed = "1", tries = 200)
  void everyPlayedPositionReadsBack(
      @ForAll @IntRange(min = 3, max = 26) int size, @ForAll long seed) {
    var random = new SplittableRandom(seed);
    Rules rules = Rules.of(size, random.nextInt(3, size + 1));
    TicTacToe game =
        Games.playedAtRandom(new TicTacToe(rules), random.nextInt(size * size + 1), random);
    TicTacToe read =
        Positions.parse(
            game.toString().toLowerCase(Locale.ROOT).replace('_', '.'), rules.winLength());
    assertThat(read).hasToString(game.toString());
    assertThat(read.result()).isEqualTo(game.result());
  }

  @ParameterizedTest
  @CsvSource({"X_O_X____", "x-o/-x-/---", "X|_|O/_|X|_/_|_|_", "x.o|.x.|..."})
  void readsEveryWayToTypeAPosition(String position) {
    assertThat(Positions.parse(position, null)).hasToString("X_O/_X_/___");
  }

  @ParameterizedTest
  @CsvSource({
    "XO, not a position",
    "X__/__/___, has 2",
    "X0_/___/___, not a mark",
    "XXX_O/O_O__/XXX_O/O____/_____, went on after"
  })
  void namesWhatIsWrong(String position, String cause) {
    assertThatThrownBy(() -> Positions.parse(position, 3)).hasMessageContaining(cause);
  }
}
