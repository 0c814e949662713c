package ttt.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import ttt.ai.Mistake;
import ttt.ai.solver.Value;
import ttt.game.Square;

class ReviewTextTest {
  @Test
  void unjudgedMovesAreListedInRuns() {
    assertThat(ReviewText.unjudged(List.of(1, 2, 3, 5, 7, 8)).orElseThrow())
        .startsWith("Moves 1-3, 5, 7-8 could not be judged");
  }

  @Test
  void aGameThatWasJudgedWholeNeedsNoRemark() {
    assertThat(ReviewText.unjudged(List.of())).isEmpty();
  }

  @Test
  void anUnprovedDefenceIsNotCalledBetter() {
    var mistake =
        new Mistake(
            8, new Square(0, 0), new Square(1, 1), Value.UNKNOWN, Value.LOSS, "allows a fork");
    assertThat(ReviewText.mistake(mistake))
        .contains("a1 allows a fork", "b2", "not proved")
        .doesNotContain("Better");
  }
}
