package ttt.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ttt.ai.solver.Budget;
import ttt.ai.solver.Value;
import ttt.game.Games;
import ttt.game.Rules;
import ttt.game.TicTacToe;

class ReviewTest {
  private final Solver solver = new Solver(new SplittableRandom(1));

  private Review review(TicTacToe game) {
    return Review.of(game, solver, Budget.ofNodes(game.rules().size() > 3 ? 15_000 : 1_000_000));
  }

  @ParameterizedTest
  @CsvSource({
    "3, 3, a1 a2 b1 b2 c3, 5, missed the win at c1, WIN, LOSS",
    "3, 3, b2 a1 b1 c3, 4, did not block the win at b3, DRAW, LOSS",
    "3, 3, a1 b2 c3 a3, 4, allows a fork, DRAW, LOSS",
    "15, 5, h8 g8 i8 h9 j8 h7 k8 a1 l8, 8, did not block a four, , LOSS",
    "15, 5, h8 h9 i8 i9 j8 a1 k8, 6, did not block an open three, , LOSS",
    "15, 5, h8 g8 i8 h9 j8 h7 k8 a1 o15, 9, missed the win at l8, WIN, "
  })
  void aMistakeHasItsReason(
      int size,
      int winLength,
      String moves,
      int number,
      String reason,
      @Nullable Value before,
      @Nullable Value after) {
    assertThat(review(Games.played(size, winLength, moves)).mistakes())
        .filteredOn(mistake -> mistake.number() == number)
        .singleElement()
        .returns(reason, Mistake::reason)
        .matches(mistake -> before == null || mistake.before() == before)
        .matches(mistake -> after == null || mistake.after() == after);
  }

  @Test
  void aDefenceThatIsOnlyNotRefutedIsNotCalledProved() {
    assertThat(review(Games.played(15, 5, "h8 g8 i8 h9 j8 h7 k8 a1 l8")).mistakes())
        .last()
        .returns(Value.UNKNOWN, Mistake::before)
        .extracting(Mistake::better)
        .hasToString("l8");
  }

  @Test
  void theOpeningOfALargeBoardIsNotJudged() {
    assertThat(review(Games.played(15, 5, "h8 h9 i9")))
        .isEqualTo(new Review(List.of(), List.of(1, 2, 3)));
  }

  @Test
  void aSmallBoardIsJudgedExactly() {
    var random = new SplittableRandom(2);
    var minimax = new Minimax();
    for (int round = 0; round < 100; round++) {
      TicTacToe game = Games.playedAtRandom(new TicTacToe(Rules.of(3, 3)), 9, random);
      List<Integer> expected = new ArrayList<>();
      for (int turn = 0; turn < game.moves().size(); turn++) {
        TicTacToe position = game.rewoundTo(turn);
        if (Minimax.value(minimax.score(position))
            != Minimax.value(minimax.score(position, game.moves().get(turn)))) {
          expected.add(turn + 1);
        }
      }
      Review review = review(game);
      assertThat(review.mistakes()).map(Mistake::number).isEqualTo(expected);
      assertThat(review.unjudged()).isEmpty();
    }
  }
}
