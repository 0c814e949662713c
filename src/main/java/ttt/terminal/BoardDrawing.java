package ttt.terminal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import ttt.game.Square;

/**
 * Draws a board, or the part of it that fits, with column letters and row numbers. The borders are
 * the heavy kind, because JLine turns the light kind into ASCII or into a terminal's own codes.
 *
 * @param left the first column shown
 * @param top the first row shown, counted from the top
 */
public record BoardDrawing(int size, Scale scale, int left, int top, int columns, int rows) {
  /** Only this size is drawn with a legend of its slot numbers. */
  private static final int KEYED_SIZE = 3;

  private static final int LARGEST_COMPACT_GRID = 6;

  /** How many squares stay in view around the focus. */
  private static final int SCROLL_MARGIN = 4;

  public static BoardDrawing whole(int size, Scale scale) {
    return new BoardDrawing(size, scale, 0, 0, size, size);
  }

  /** A whole board with borders that takes little room. */
  public static BoardDrawing compact(int size) {
    return whole(size, size <= LARGEST_COMPACT_GRID ? Scale.GRID : Scale.TIGHT);
  }

  /** The largest drawing that fits. Failing that, this one scrolled to show {@code focus}. */
  public BoardDrawing fittedTo(int width, int height, Square focus) {
    for (Scale candidate : List.of(Scale.LARGE, Scale.GRID, Scale.TIGHT)) {
      if (candidate.columnsIn(width) >= size && candidate.rowsIn(height) >= size) {
        return whole(size, candidate);
      }
    }
    int across = clamp(Scale.TIGHT.columnsIn(width), 1, size);
    int down = clamp(Scale.TIGHT.rowsIn(height), 1, size);
    return new BoardDrawing(
        size,
        Scale.TIGHT,
        scrolled(left, across, focus.column()),
        scrolled(top, down, size - 1 - focus.row()),
        across,
        down);
  }

  public boolean isWhole() {
    return columns == size && rows == size;
  }

  public List<AttributedString> draw(Function<Square, Cell> cells) {
    List<AttributedString> lines = new ArrayList<>(List.of(letters()));
    addRule(lines, "┏┳┓", top > 0);
    for (int row = top; row < top + rows; row++) {
      if (row > top && scale.ruled) {
        addRule(lines, "┣╋┫", false);
      }
      for (int line = 0; line < scale.cellHeight; line++) {
        lines.add(rowLine(size - 1 - row, line, cells));
      }
    }
    addRule(lines, "┗┻┛", top + rows < size);
    return lines;
  }

  /** The square drawn at a character, counted from the top left of the drawing. */
  public Optional<Square> squareAt(int x, int y) {
    int across = x - Scale.LABEL_WIDTH - 1;
    int down = y - 2;
    int column = across / scale.columnPitch();
    int row = down / scale.rowPitch();
    boolean inside =
        across >= 0
            && down >= 0
            && column < columns
            && row < rows
            && across % scale.columnPitch() < scale.cellWidth
            && down % scale.rowPitch() < scale.cellHeight;
    return inside ? Optional.of(new Square(left + column, size - 1 - top - row)) : Optional.empty();
  }

  private AttributedString letters() {
    var text = new StringBuilder();
    for (int column = 0; column < columns; column++) {
      int centre =
          Scale.LABEL_WIDTH
              + (scale == Scale.PLAIN ? 0 : 1)
              + column * scale.columnPitch()
              + scale.cellWidth / 2;
      text.append(" ".repeat(centre - text.length())).append(Square.columnLetter(left + column));
    }
    return new AttributedString(text);
  }

  /**
   * The corners are the left one, the one between columns, and the right one. A border is dashed
   * where the board goes on.
   */
  private void addRule(List<AttributedString> lines, String corners, boolean dashed) {
    if (scale != Scale.PLAIN) {
      String middle =
          String.join(
              scale.ruled ? corners.substring(1, 2) : "",
              Collections.nCopies(columns, (dashed ? "╍" : "━").repeat(scale.cellWidth)));
      lines.add(
          new AttributedString(
              " ".repeat(Scale.LABEL_WIDTH) + corners.charAt(0) + middle + corners.charAt(2),
              Palette.QUIET));
    }
  }

  private AttributedString rowLine(int row, int line, Function<Square, Cell> cells) {
    boolean labelled = line == scale.cellHeight / 2;
    String label = labelled ? (row + 1) + " " : "";
    var text =
        new AttributedStringBuilder()
            .append(" ".repeat(Scale.LABEL_WIDTH - label.length()))
            .append(label);
    for (int column = left; column < left + columns; column++) {
      Cell cell = cells.apply(new Square(column, row));
      text.append(column == left || scale.ruled ? border(left > 0) : "", Palette.QUIET)
          .append(scale.text(cell, line), cell.style());
    }
    text.append(border(left + columns < size), Palette.QUIET);
    if (labelled && size == KEYED_SIZE) {
      int slot = new Square(0, row).index(size) + 1;
      text.append("     " + slot + " " + (slot + 1) + " " + (slot + 2), Palette.QUIET);
    }
    return text.toAttributedString();
  }

  private String border(boolean dashed) {
    return scale == Scale.PLAIN ? "" : dashed ? "╏" : "┃";
  }

  private int scrolled(int first, int shown, int focus) {
    int margin = Math.min(SCROLL_MARGIN, (shown - 1) / 2);
    return clamp(clamp(first, focus + margin - shown + 1, focus - margin), 0, size - shown);
  }

  private static int clamp(int value, int min, int max) {
    return Math.max(min, Math.min(value, max));
  }
}
