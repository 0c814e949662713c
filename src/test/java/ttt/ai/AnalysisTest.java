package ttt.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ttt.ai.solver.Budget;
import ttt.game.Games;
import ttt.game.Notation;
import ttt.game.Result;
import ttt.game.TicTacToe;

class AnalysisTest {
  private static Analysis analyze(TicTacToe game) {
    return Analysis.brief(game, new Solver(new SplittableRandom(1)), Budget.ofNodes(100_000));
  }

  @ParameterizedTest
  @CsvSource({"3, 3, b2 b1", "4, 3, a1 d4", "15, 5, h8 a1 i8 a15 h9 o1"})
  void aProvedWinIsPlayedOutToTheEnd(int size, int winLength, String moves) {
    TicTacToe game = Games.played(size, winLength, moves);
    Analysis analysis = analyze(game);
    assertThat(analysis.pv()).startsWith(analysis.verdict().best());
    assertThat(Notation.play(game, Notation.list(analysis.pv())).result()).contains(Result.X);
  }

  @Test
  void aDrawHasNoLine() {
    assertThat(analyze(Games.played(3, 3, "b2")).pv()).isEmpty();
  }
}
