package ttt.ai.learning;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import ttt.ai.solver.Symmetries;
import ttt.game.Mark;
import ttt.game.Rules;
import ttt.game.Square;

/**
 * A game on a small board, played forwards and taken back in place. It tells the learner which
 * moves are legal, when the game has ended, and the code of each position, and nothing more.
 *
 * <p>A position's code is its squares read as a number in base 3, from whichever of the board's
 * eight orientations gives the lowest. So what is learned in one orientation holds in all.
 */
final class TrainingBoard {
  private final int squareCount;

  /** The winning lines through each square, as sets of squares. */
  private final int[][] lines;

  /** What an X on a square adds to the number in each orientation. An O adds twice that. */
  private final int[] digits;

  private final int[] numbers = new int[Symmetries.COUNT];
  private final int[] marks = new int[2];
  private final int[] moves;
  private int length;

  TrainingBoard(Rules rules) {
    squareCount = rules.squareCount();
    moves = new int[squareCount];
    lines = new int[squareCount][];
    Arrays.setAll(
        lines,
        square ->
            IntStream.of(rules.lines().through(square))
                .map(line -> IntStream.of(rules.lines().squares(line)).map(each -> 1 << each).sum())
                .toArray());
    digits = new int[squareCount * Symmetries.COUNT];
    Arrays.setAll(
        digits,
        i ->
            (int)
                StrictMath.pow(
                    3, Symmetries.image(i % Symmetries.COUNT, i / Symmetries.COUNT, rules.size())));
  }

  int length() {
    return length;
  }

  Mark toMove() {
    return length % 2 == 0 ? Mark.X : Mark.O;
  }

  /** The empty squares, one bit for each. */
  int legalMoves() {
    return ~(marks[0] | marks[1]) & ((1 << squareCount) - 1);
  }

  /** One of a set of moves, at random. */
  static int pick(int moves, RandomGenerator random) {
    int rest = moves;
    for (int skip = random.nextInt(Integer.bitCount(rest)); skip > 0; skip--) {
      rest &= rest - 1;
    }
    return Integer.numberOfTrailingZeros(rest);
  }

  /** Whether the last move won. */
  boolean isWon() {
    if (length > 0) {
      for (int line : lines[moves[length - 1]]) {
        if ((marks[(length - 1) % 2] & line) == line) {
          return true;
        }
      }
    }
    return false;
  }

  boolean isOver() {
    return length == squareCount || isWon();
  }

  int code() {
    int lowest = Integer.MAX_VALUE;
    for (int number : numbers) {
      lowest = Math.min(lowest, number);
    }
    return lowest;
  }

  int codeAfter(int square) {
    int lowest = Integer.MAX_VALUE;
    for (int i = 0; i < Symmetries.COUNT; i++) {
      lowest =
          Math.min(lowest, numbers[i] + (digits[square * Symmetries.COUNT + i] << (length & 1)));
    }
    return lowest;
  }

  void play(int square) {
    toggle(square, 1);
    moves[length++] = square;
  }

  void undo() {
    length--;
    toggle(moves[length], -1);
  }

  void restart() {
    Arrays.fill(numbers, 0);
    Arrays.fill(marks, 0);
    length = 0;
  }

  List<Square> moves(int size) {
    return Arrays.stream(moves, 0, length).mapToObj(index -> Square.at(index, size)).toList();
  }

  private void toggle(int square, int sign) {
    marks[length & 1] ^= 1 << square;
    for (int i = 0; i < Symmetries.COUNT; i++) {
      numbers[i] += sign * (digits[square * Symmetries.COUNT + i] << (length & 1));
    }
  }
}
