package ttt.terminal;

import java.util.Arrays;
import java.util.function.Function;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;
import ttt.game.Square;
import ttt.game.TicTacToe;

/** How one square is shown. Emphasis is drawn with characters as well, so it needs no colour. */
public record Cell(char symbol, Emphasis emphasis) {
  /** What stands on either side of the symbol. */
  public enum Emphasis {
    NONE(' ', ' '),
    LAST_MOVE('[', ']'),
    WINNING('*', '*'),
    CURSOR('>', '<');

    final char left;
    final char right;

    Emphasis(char left, char right) {
      this.left = left;
      this.right = right;
    }
  }

  /** A game's squares, with its last move, its winning line and perhaps a cursor. */
  public static Function<Square, Cell> of(TicTacToe game, @Nullable Square cursor) {
    int size = game.rules().size();
    Emphasis[] emphases = new Emphasis[size * size];
    Arrays.fill(emphases, Emphasis.NONE);
    game.lastMove().ifPresent(last -> emphases[last.index(size)] = Emphasis.LAST_MOVE);
    for (Square square : game.winningLine()) {
      emphases[square.index(size)] = Emphasis.WINNING;
    }
    if (cursor != null) {
      emphases[cursor.index(size)] = Emphasis.CURSOR;
    }
    return square -> new Cell(game.board().symbolAt(square), emphases[square.index(size)]);
  }

  AttributedStyle style() {
    AttributedStyle style =
        switch (symbol) {
          case 'X' -> Palette.X;
          case 'O' -> Palette.O;
          case 'W' -> Palette.WIN;
          case '=' -> Palette.DRAW;
          case 'L' -> Palette.LOSS;
          case '1', '2', '3' -> AttributedStyle.BOLD;
          default -> emphasis == Emphasis.NONE ? Palette.QUIET : AttributedStyle.DEFAULT;
        };
    return emphasis == Emphasis.WINNING || emphasis == Emphasis.CURSOR ? style.inverse() : style;
  }
}
