package ttt.terminal;

import java.util.List;

/** The ways to draw a board, largest first. */
public enum Scale {
  /** Marks several characters wide and high. */
  LARGE(9, 3, true),
  GRID(3, 1, true),
  /** A border, but no lines between the squares. */
  TIGHT(3, 1, false),
  /** Letters and spaces only, for pipes and screen readers. */
  PLAIN(2, 1, false);

  /** A row number and the space after it. */
  static final int LABEL_WIDTH = 3;

  final int cellWidth;
  final int cellHeight;
  final boolean ruled;

  Scale(int cellWidth, int cellHeight, boolean ruled) {
    this.cellWidth = cellWidth;
    this.cellHeight = cellHeight;
    this.ruled = ruled;
  }

  int columnPitch() {
    return cellWidth + (ruled ? 1 : 0);
  }

  int rowPitch() {
    return cellHeight + (ruled ? 1 : 0);
  }

  /** How many squares fit across this many characters, beside the row numbers and the border. */
  int columnsIn(int width) {
    return (width - LABEL_WIDTH - (ruled ? 1 : 2)) / columnPitch();
  }

  /** How many squares fit down this many lines, beside the column letters and the border. */
  int rowsIn(int height) {
    return (height - 1 - (ruled ? 1 : 2)) / rowPitch();
  }

  /** One line of a cell, counted from its top. */
  String text(Cell cell, int line) {
    if (this == PLAIN) {
      return " " + cell.symbol();
    }
    String symbol = String.valueOf(cell.symbol());
    if (this == LARGE) {
      List<String> art =
          switch (cell.symbol()) {
            case 'X' -> List.of("▀▄ ▄▀", "  █  ", "▄▀ ▀▄");
            case 'O' -> List.of("▄▀▀▀▄", "█   █", "▀▄▄▄▀");
            default -> List.of("     ", "  " + symbol + "  ", "     ");
          };
      symbol = " " + art.get(line) + " ";
    }
    return line == cellHeight / 2
        ? cell.emphasis().left + symbol + cell.emphasis().right
        : " " + symbol + " ";
  }
}
