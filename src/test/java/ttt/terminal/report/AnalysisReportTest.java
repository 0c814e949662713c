package ttt.terminal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ttt.ai.Analysis;
import ttt.ai.Solver;
import ttt.ai.solver.Budget;
import ttt.ai.solver.Value;
import ttt.ai.solver.Verdict;
import ttt.game.Games;
import ttt.game.Square;
import ttt.game.TicTacToe;
import ttt.terminal.States;
import ttt.terminal.Terminals;

class AnalysisReportTest {
  private static final Square A3 = new Square(0, 2);

  @Test
  void eachSquareShowsItsValue() {
    var values =
        Map.of(A3, Value.WIN, new Square(1, 2), Value.DRAW, new Square(2, 2), Value.UNKNOWN);
    assertThat(report("b2", new Analysis(new Verdict(Value.WIN, A3), List.of(), values, List.of())))
        .anyMatch(line -> line.startsWith(" 3  W = ?"));
  }

  @ParameterizedTest
  @CsvSource({
    "WIN, O to move wins",
    "DRAW, It is a draw",
    "LOSS, O to move loses",
    "UNKNOWN, The result is unknown"
  })
  void theLastLineGivesTheVerdictAndItsMove(Value value, String words) {
    assertThat(report("b2", new Analysis(new Verdict(value, A3), List.of(), Map.of(), List.of())))
        .last()
        .asString()
        .startsWith(words)
        .endsWith("a3.");
  }

  @Test
  void aLargeBoardShowsItsStonesAndTheBestFewMoves() {
    TicTacToe game = Games.played(15, 5, "h8 h9");
    Analysis analysis =
        Analysis.withCandidates(game, new Solver(new SplittableRandom(1)), Budget.ofNodes(500));
    List<String> lines =
        Printed.lines(Terminals.NONE, console -> AnalysisReport.print(game, analysis, console));
    assertThat(lines)
        .noneMatch(line -> line.contains("?"))
        .filteredOn(line -> line.matches("  [123]  [a-o]\\d+ +\\d+% .*"))
        .hasSize(3);
  }

  @Test
  void aFinishedGameNamesItsWinner() {
    assertThat(report(States.X_WINS, null)).last().isEqualTo("The game is over: X has won.");
  }

  private static List<String> report(String moves, @Nullable Analysis analysis) {
    return Printed.lines(
        Terminals.NONE,
        console -> AnalysisReport.print(Games.played(3, 3, moves), analysis, console));
  }
}
