package ttt.game;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a position such as {@code X_O/_X_/___}. */
public final class Positions {
  private Positions() {}

  /**
   * A game that reaches the position. The order of its moves is arbitrary.
   *
   * @param winLength null for the whole line
   * @throws RefusedException if the text is no position, or one that no game can reach
   */
  public static TicTacToe parse(String text, @Nullable Integer winLength) {
    Board board = board(text);
    Rules rules = Rules.of(board.size(), requireNonNullElse(winLength, board.size()));
    List<Square> xs = board.squaresOf(Mark.X);
    List<Square> os = board.squaresOf(Mark.O);
    if (xs.size() != os.size() && xs.size() != os.size() + 1) {
      throw unreachable(
          "X has "
              + xs.size()
              + " marks and O has "
              + os.size()
              + ", but X moves first and they take turns");
    }
    Mark last = xs.size() > os.size() ? Mark.X : Mark.O;
    if (!completedLines(board, rules, last.opponent()).isEmpty()) {
      throw unreachable(last + " moved after " + last.opponent() + " had won");
    }
    putWinningMoveLast(last == Mark.X ? xs : os, completedLines(board, rules, last), board.size());
    List<Square> moves = new ArrayList<>();
    for (int turn = 0; turn < xs.size() + os.size(); turn++) {
      moves.add((turn % 2 == 0 ? xs : os).get(turn / 2));
    }
    return TicTacToe.of(rules, moves);
  }

  private static Board board(String text) {
    String[] rows = rows(UserText.fold(text).replace("|", ""));
    int size = rows.length;
    if (size < Rules.MIN_SIZE || size > Rules.MAX_SIZE) {
      throw new RefusedException(
          UserText.quote(text)
              + " is not a position. Give "
              + Rules.MIN_SIZE
              + " to "
              + Rules.MAX_SIZE
              + " rows with / between them, such as X_O/_X_/___.");
    }
    @Nullable Mark[] marks = new Mark[size * size];
    for (int row = 0; row < size; row++) {
      String squares = rows[row].strip();
      if (squares.length() != size) {
        throw new RefusedException(
            "A board of "
                + size
                + " rows needs "
                + size
                + " squares in each, but "
                + UserText.quote(squares)
                + " has "
                + squares.length()
                + ".");
      }
      for (int column = 0; column < size; column++) {
        marks[row * size + column] = mark(squares.charAt(column));
      }
    }
    return new Board(size, marks);
  }

  /** Squares with no slash between them are cut into rows if they fill a board. */
  private static String[] rows(String squares) {
    int size = (int) Math.sqrt(squares.length());
    if (squares.contains("/") || size * size != squares.length()) {
      return squares.split("/", -1);
    }
    return IntStream.range(0, size)
        .mapToObj(row -> squares.substring(row * size, (row + 1) * size))
        .toArray(String[]::new);
  }

  private static @Nullable Mark mark(char symbol) {
    return switch (symbol) {
      case 'x' -> Mark.X;
      case 'o' -> Mark.O;
      case Board.EMPTY, '.', '-' -> null;
      default ->
          throw new RefusedException(
              UserText.quote(String.valueOf(symbol))
                  + " is not a mark. Use the letters X and O, and _ for an empty square.");
    };
  }

  private static List<int[]> completedLines(Board board, Rules rules, Mark mark) {
    Lines lines = rules.lines();
    return IntStream.range(0, lines.count())
        .mapToObj(lines::squares)
        .filter(line -> board.missing(line, mark) == 0)
        .toList();
  }

  /** One move ended the game, so it lies on every completed line. */
  private static void putWinningMoveLast(List<Square> moves, List<int[]> completed, int size) {
    if (completed.isEmpty()) {
      return;
    }
    Square winning =
        moves.stream()
            .filter(
                move ->
                    completed.stream()
                        .allMatch(
                            line ->
                                IntStream.of(line).anyMatch(square -> square == move.index(size))))
            .findFirst()
            .orElseThrow(() -> unreachable("the game went on after a line was complete"));
    Collections.swap(moves, moves.indexOf(winning), moves.size() - 1);
  }

  private static RefusedException unreachable(String reason) {
    return new RefusedException("No game can reach this position: " + reason + ".");
  }
}
