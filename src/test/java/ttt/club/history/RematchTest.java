package ttt.club.history;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.game.Mark;
import ttt.game.Rules;
import ttt.game.TicTacToe;

class RematchTest {
  private static SavedGame game(String x, String o, int size) {
    return new SavedGame(
        "id",
        new Seats(Seat.parse("X", x), Seat.parse("O", o)),
        new TicTacToe(Rules.of(size, 3)),
        false,
        0);
  }

  @ParameterizedTest
  @CsvSource({
    "b, a, 3, X, true",
    "a, b, 3, X, false",
    "c, a, 3, X, false",
    "b, c, 3, X, false",
    "b, a, 4, X, false",
    "b, a, 3, , false"
  })
  void aRematchWaitsForTheSameTwoOnTheOtherSidesOfTheSameBoard(
      String x, String o, int size, Mark awaited, boolean isRematch) {
    assertThat(new OnlineGame(game(x, o, size), awaited, false).isRematchOf(game("a", "b", 3)))
        .isEqualTo(isRematch);
  }

  @Test
  void aSeatThatAnyoneMayTakeIsNoRematch() {
    assertThat(new OnlineGame(game("a", null, 3), Mark.O, false).isRematchOf(game(null, "a", 3)))
        .isFalse();
  }
}
