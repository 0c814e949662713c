package ttt.game;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable square grid of marks. It knows nothing of turns or winning. */
public final class Board {
  public static final char EMPTY = '_';

  private final int size;
  private final @Nullable Mark[] marks;

  Board(int size, @Nullable Mark[] marks) {
    this.size = size;
    this.marks = marks;
  }

  public int size() {
    return size;
  }

  public @Nullable Mark at(Square square) {
    return marks[square.index(size)];
  }

  public @Nullable Mark at(int index) {
    return marks[index];
  }

  /** {@code X}, {@code O} or {@code _}. */
  public char symbolAt(Square square) {
    Mark mark = at(square);
    return mark == null ? EMPTY : mark.name().charAt(0);
  }

  /** The squares that hold {@code mark}, or the empty ones for null, in reading order. */
  public List<Square> squaresOf(@Nullable Mark mark) {
    List<Square> squares = new ArrayList<>();
    for (int index = 0; index < marks.length; index++) {
      if (marks[index] == mark) {
        squares.add(Square.at(index, size));
      }
    }
    return squares;
  }

  Board with(Square square, Mark mark) {
    @Nullable Mark[] changed = marks.clone();
    changed[square.index(size)] = mark;
    return new Board(size, changed);
  }

  /**
   * How many more squares of a line {@code mark} needs; more than any game has, if it is blocked.
   */
  public int missing(int[] line, Mark mark) {
    int missing = 0;
    for (int square : line) {
      if (marks[square] == null) {
        missing++;
      } else if (marks[square] != mark) {
        return Integer.MAX_VALUE;
      }
    }
    return missing;
  }

  /** The rows from the top, such as {@code X_O/_X_/___}. */
  @Override
  public String toString() {
    var text = new StringBuilder(marks.length + size);
    for (int index = 0; index < marks.length; index++) {
      if (index > 0 && index % size == 0) {
        text.append('/');
      }
      text.append(symbolAt(Square.at(index, size)));
    }
    return text.toString();
  }
}
