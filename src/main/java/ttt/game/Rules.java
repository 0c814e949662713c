package ttt.game;

/** The variant being played: an N×N board on which {@code winLength} marks in a line win. */
public record Rules(int size, int winLength, DrawRule draw) {
  public static final int MIN_SIZE = 3;
  public static final int DEFAULT_SIZE = 3;

  /** One column for each letter. */
  public static final int MAX_SIZE = 26;

  public Rules {
    checkSize("The board size", size);
    UsageException.checkRange("The win length on this board", winLength, MIN_SIZE, size);
  }

  /** Rules under which only a full board is a draw. */
  public static Rules of(int size, int winLength) {
    return new Rules(size, winLength, DrawRule.FULL);
  }

  public static int checkSize(String what, int size) {
    return UsageException.checkRange(what, size, MIN_SIZE, MAX_SIZE);
  }

  public int squareCount() {
    return size * size;
  }

  public Lines lines() {
    return Lines.of(size, winLength);
  }

  /** The board's measure, such as {@code 3×3}. */
  public String dimensions() {
    return size + "×" + size;
  }

  /** The rule in a sentence. */
  public String describe() {
    String win =
        winLength == size
            ? "a whole row, column or long diagonal wins"
            : winLength + " in a row wins, in any direction";
    return dimensions()
        + " board: "
        + win
        + (draw == DrawRule.EARLY ? "; a game that nobody can win ends at once." : ".");
  }
}
