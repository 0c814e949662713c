package ttt.terminal.report;

import ttt.game.DrawRule;
import ttt.game.Notation;
import ttt.game.Rules;
import ttt.game.TicTacToe;
import ttt.terminal.BoardDrawing;
import ttt.terminal.Cell;
import ttt.terminal.Commentary;
import ttt.terminal.Console;
import ttt.terminal.Scale;

/** The rules and instructions, with a sample board. */
public final class RulesText {
  private RulesText() {}

  public static void print(Rules rules, Console console) {
    console.print("Two players take turns to mark an empty square. X goes first.");
    console.print(rules.describe());
    console.print(
        rules.draw() == DrawRule.FULL
            ? "A full board with no winner is a draw."
            : "Such a game is a draw.");
    console.print("");
    console.print("Here X has played b2, and O has played a1. Row 1 is at the bottom.");
    console.print("");
    console.print(
        BoardDrawing.whole(rules.size(), Scale.PLAIN)
            .draw(Cell.of(Notation.play(new TicTacToe(rules), "b2 a1"), null)));
    console.print("");
    console.print(Commentary.HELP);
    console.print("");
    console.print("A game between two players on the leaderboard counts for both. Games with a");
    console.print("guest or the computer, and practice games, do not count.");
  }
}
