package ttt.terminal.report;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ttt.ai.Analysis;
import ttt.ai.engine.Line;
import ttt.ai.solver.Value;
import ttt.ai.solver.Verdict;
import ttt.game.Mark;
import ttt.game.Notation;
import ttt.game.Result;
import ttt.game.Square;
import ttt.game.TicTacToe;
import ttt.terminal.BoardDrawing;
import ttt.terminal.Cell;
import ttt.terminal.Console;
import ttt.terminal.Scale;

/**
 * An analysis for people: the board with each empty square's value or the best few moves, and the
 * verdict in a sentence.
 */
public final class AnalysisReport {
  private AnalysisReport() {}

  /** The analysis is null if the game is over. */
  public static void print(TicTacToe game, @Nullable Analysis analysis, Console console) {
    Map<Square, Character> symbols = analysis == null ? Map.of() : symbols(analysis);
    console.print(game.rules().describe());
    console.print("");
    console.print(
        BoardDrawing.whole(game.rules().size(), Scale.PLAIN)
            .draw(
                square ->
                    new Cell(
                        symbols.getOrDefault(square, game.board().symbolAt(square)),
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
      printDetails(game.toMove(), analysis, console);
      console.print(sentence(game.toMove(), analysis.verdict()));
    }
  }

  private static void printDetails(Mark mover, Analysis analysis, Console console) {
    if (!analysis.squares().isEmpty()) {
      console.print(
          "For "
              + mover
              + ": W wins, = draws, L loses"
              + (analysis.squares().containsValue(Value.UNKNOWN) ? ", ? is not proved." : "."));
    }
    List<Line> candidates = analysis.candidates();
    if (!candidates.isEmpty()) {
      console.print(
          "The best moves for "
              + mover
              + ", with their expected share of a point and what may follow:");
    }
    for (int at = 0; at < candidates.size(); at++) {
      Line line = candidates.get(at);
      console.print(
          String.format(
              "  %d  %-3s  %-5s  %s",
              at + 1, line.move(), outlook(line), Notation.list(line.moves())));
    }
    if (!analysis.pv().isEmpty()) {
      console.print("The win: " + Notation.list(analysis.pv()));
    }
  }

  /** A guess never reads as a certainty. */
  private static String outlook(Line line) {
    return switch (line.value()) {
      case WIN -> "wins";
      case DRAW -> "draws";
      case LOSS -> "loses";
      case UNKNOWN -> Math.max(1, Math.min(99, Math.round(100 * line.expectation()))) + "%";
    };
  }

  private static Map<Square, Character> symbols(Analysis analysis) {
    Map<Square, Character> symbols = new HashMap<>();
    symbols.put(analysis.verdict().best(), '1');
    for (int at = 0; at < analysis.candidates().size(); at++) {
      symbols.put(analysis.candidates().get(at).move(), Character.forDigit(at + 1, 10));
    }
    analysis.squares().forEach((square, value) -> symbols.put(square, symbol(value)));
    return symbols;
  }

  private static char symbol(Value value) {
    return switch (value) {
      case WIN -> 'W';
      case DRAW -> '=';
      case LOSS -> 'L';
      case UNKNOWN -> '?';
    };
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
