package ttt.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jline.utils.AttributedString;
import ttt.game.Square;
import ttt.terminal.BoardDrawing;
import ttt.terminal.Cell;
import ttt.terminal.Scale;

/**
 * Lays a board out on the screen between a header and a footer, and finds the square under a click.
 */
final class BoardPage {
  /** The header is shortened to show the whole board, or else this many rows. */
  private static final int ROWS_WORTH_SHOWING = 8;

  private static final int ROWS_TO_PLAY_ON = 3;

  /** The column letters and two borders. */
  private static final int FRAME_LINES = 3;

  private BoardDrawing drawing;
  private int firstBoardLine;

  BoardPage(int size) {
    drawing = BoardDrawing.whole(size, Scale.GRID);
  }

  /**
   * Some lines are kept as {@code footerRoom}, so that the board stays put as messages come and go.
   */
  List<AttributedString> layOut(
      List<AttributedString> header,
      Function<Square, Cell> cells,
      Square focus,
      List<AttributedString> footer,
      int footerRoom,
      int columns,
      int rows) {
    List<AttributedString> lines = wrap(header, columns);
    List<AttributedString> below = wrap(footer, columns);
    if (rows - below.size() < FRAME_LINES + ROWS_TO_PLAY_ON) {
      // In so small a window, messages are cut off at its edge instead.
      below = wrap(footer, Integer.MAX_VALUE);
      below.removeIf(AttributedString::isEmpty);
    }
    int room = rows - Math.max(Math.min(footerRoom, rows / 3), below.size());
    boolean fitsWhole = drawing.size() + FRAME_LINES < room;
    int boardRows = fitsWhole ? drawing.size() : Math.min(drawing.size(), ROWS_WORTH_SHOWING);
    int spare = room - (boardRows + FRAME_LINES);
    lines.subList(Math.max(0, Math.min(spare, lines.size())), lines.size()).clear();
    firstBoardLine = lines.size();
    drawing = drawing.fittedTo(columns, room - firstBoardLine, focus);
    lines.addAll(drawing.draw(cells));
    lines.addAll(below);
    return lines;
  }

  boolean showsWholeBoard() {
    return drawing.isWhole();
  }

  Optional<Square> squareAt(Key.Click click) {
    return drawing.squareAt(click.column(), click.row() - firstBoardLine);
  }

  /** Breaks lines at line feeds, and then between words. */
  private static List<AttributedString> wrap(List<AttributedString> lines, int columns) {
    List<AttributedString> wrapped = new ArrayList<>();
    for (AttributedString text : lines) {
      for (AttributedString line : text.columnSplitLength(Integer.MAX_VALUE)) {
        AttributedString rest = line;
        while (rest.columnLength() > columns && columns > 1) {
          String fitting = rest.columnSubSequence(0, columns).toString();
          int end =
              fitting.contains(" ") ? fitting.lastIndexOf(' ') + 1 : Math.max(1, fitting.length());
          wrapped.add(rest.subSequence(0, end));
          rest = rest.subSequence(end, rest.length());
        }
        wrapped.add(rest);
      }
    }
    return wrapped;
  }
}
