package ttt.game;

/** A square, counted from zero: column 0 is {@code a}, and row 0 is row 1, at the bottom. */
public record Square(int column, int row) {
  /** The square with this index, counted in reading order from 0 at the top left. */
  public static Square at(int index, int size) {
    return new Square(index % size, size - 1 - index / size);
  }

  public static char columnLetter(int column) {
    return (char) ('a' + column);
  }

  /** The inverse of {@link #at}. */
  public int index(int size) {
    return (size - 1 - row) * size + column;
  }

  public boolean isOn(int size) {
    return column >= 0 && column < size && row >= 0 && row < size;
  }

  @Override
  public String toString() {
    return columnLetter(column) + Integer.toString(row + 1);
  }
}
