package ttt.terminal.report;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import ttt.ai.Analysis;
import ttt.ai.solver.Value;
import ttt.ai.solver.Verdict;
import ttt.game.Mark;
import ttt.game.Result;
import ttt.game.Square;
import ttt.game.TicTacToe;
import ttt.terminal.BoardDrawing;
import ttt.terminal.Cell;
import ttt.terminal.Console;
import ttt.terminal.Scale;

/**
 * An analysis for people: the board with each empty square's value, and the verdict in a sentence.
 */
public final class AnalysisReport {
  private AnalysisReport() {}

  /** The analysis is null if the game is over. */
  public static void print(TicTacToe game, @Nullable Analysis analysis, Console console) {
    Map<Square, Value> values = analysis == null ? Map.of() : analysis.squares();
    console.print(game.rules().describe());
    console.print("");
    console.print(
        BoardDrawing.whole(game.rules().size(), Scale.PLAIN)
            .draw(
                square ->
                    new Cell(
                        symbol(values.get(square), game.board().symbolAt(square)),
                        Cell.Emphasis.NONE)));
    console.print("");
    if (analysis == null) {
      console.print(
          "The game is over: "
              + game.result()
                  .flatMap(Result::winner)
                  .map(winner -> winner + " has won.")
                  .orElse("it is a draw."));
    } else {
      console.print(
          "For "
              + game.toMove()
              + ": W wins, D draws, L loses"
              + (values.containsValue(Value.UNKNOWN) ? ", ? is not proved." : "."));
      console.print(sentence(game.toMove(), analysis.verdict()));
    }
  }

  private static char symbol(@Nullable Value value, char mark) {
    return value == null ? mark : value == Value.UNKNOWN ? '?' : value.name().charAt(0);
  }

  private static String sentence(Mark mover, Verdict verdict) {
    return switch (verdict.value()) {
      case WIN -> mover + " to move wins with best play, starting with " + verdict.best() + ".";
      case DRAW ->
          "It is a draw with best play. "
              + mover
              + " to move holds it with "
              + verdict.best()
              + ".";
      case LOSS ->
          mover + " to move loses against best play, and may as well try " + verdict.best() + ".";
      case UNKNOWN ->
          "The result is unknown: no proof was found. The best guess for "
              + mover
              + " is "
              + verdict.best()
              + ".";
    };
  }
}
