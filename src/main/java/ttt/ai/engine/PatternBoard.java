package ttt.ai.engine;

import java.util.Arrays;
import java.util.function.IntConsumer;
import ttt.ai.solver.Bits;
import ttt.game.Rules;
import ttt.game.Square;
import ttt.game.TicTacToe;

/**
 * A board that is played on and taken back in place, and knows each empty square's {@link Patterns}
 * for both sides. A move updates only the squares in line with it. Sides are 0 for X and 1 for O.
 */
final class PatternBoard {
  static final int NONE = -1;
  static final int DIRECTIONS = 4;

  /** Squares are numbered {@code row * STRIDE + column}, whatever the board's size. */
  static final int STRIDE = 32;

  private static final int[] STEPS = {1, STRIDE, STRIDE + 1, STRIDE - 1};
  private static final int LINES_A_DIRECTION = 2 * STRIDE;
  private static final int LINES = DIRECTIONS * LINES_A_DIRECTION;
  private static final long TURN_KEY = 0x5851F42D4C957F2DL;

  final int size;
  private final int reach;
  private final long window;
  private final Shapes shapes;

  /** For each line, X's then O's stones from bit {@code reach} on. Off the board both are set. */
  private final long[] lines = new long[2 * LINES];

  /** X's pattern in the low half and O's in the high; 0 for a square that is taken. */
  private final int[] patterns = new int[STRIDE * STRIDE];

  private final int[] threatCounts = new int[2 * Patterns.THREATS];

  /** For each side and row, a bit for each square that makes a four or better. */
  private final int[] fours = new int[2 * STRIDE];

  private final int[] rowsWithFours = new int[2];

  /** Each change of a square's patterns, as the square, the old ones and the new ones. */
  private int[] changes = new int[1 << 12];

  private final int[] changesEnd;
  private final int[] moves;

  /** The rows that hold a stone in the low half, and the columns in the high, after each move. */
  private final long[] extents;

  private int count;
  private int stones;
  private int side;

  /** The position's hash after each move. */
  private final long[] hashes;

  PatternBoard(Rules rules) {
    size = rules.size();
    reach = rules.winLength() - 1;
    window = (1L << (2 * reach + 1)) - 1;
    shapes = Shapes.forLength(rules.winLength());
    moves = new int[size * size + Search.MAX_PLY];
    changesEnd = new int[moves.length + 1];
    extents = new long[moves.length + 1];
    hashes = new long[moves.length + 1];
    Arrays.fill(lines, -1);
    forEachSquare(
        square -> {
          for (int direction = 0; direction < DIRECTIONS; direction++) {
            flip(0, square, direction);
            flip(1, square, direction);
          }
        });
    forEachSquare(
        square -> {
          int both = 0;
          for (int direction = 0; direction < DIRECTIONS; direction++) {
            int line = line(square, direction);
            both |=
                shapesAt(lines[line], lines[line + 1], place(square, direction)) << (4 * direction);
          }
          set(square, both);
        });
  }

  static PatternBoard of(TicTacToe game) {
    var board = new PatternBoard(game.rules());
    for (Square move : game.moves()) {
      board.play(index(move));
    }
    return board;
  }

  static int index(Square square) {
    return square.row() * STRIDE + square.column();
  }

  static Square square(int index) {
    return new Square(index % STRIDE, index / STRIDE);
  }

  int side() {
    return side;
  }

  long hash() {
    return hashes[count];
  }

  long hashAfter(int turns) {
    return hashes[turns];
  }

  /** The number of moves and passes. */
  int count() {
    return count;
  }

  boolean isFull() {
    return stones == size * size;
  }

  /** The move made this many turns ago, from 1; {@link #NONE} for a pass or before the start. */
  int moveAgo(int turns) {
    return count < turns ? NONE : moves[count - turns];
  }

  int pattern(int square, int ofSide) {
    return patterns[square] >>> (16 * ofSide) & 0xFFFF;
  }

  int threat(int square, int ofSide) {
    return Patterns.threat(patterns[square] >>> (16 * ofSide));
  }

  /** How many squares would make this threat for a side. */
  int threats(int ofSide, int threat) {
    return threatCounts[ofSide * Patterns.THREATS + threat];
  }

  /** A bit for each empty square of a row. */
  int emptyInRow(int row) {
    return (int) (~(lines[2 * row] | lines[2 * row + 1]) >>> reach);
  }

  int occupiedRows() {
    return (int) extents[count];
  }

  int occupiedColumns() {
    return (int) (extents[count] >>> Integer.SIZE);
  }

  /** Lists the squares that make at least a given kind of four, and returns the list's new end. */
  int listFours(int ofSide, int leastThreat, int[] list, int end) {
    int next = end;
    for (int rows = rowsWithFours[ofSide]; rows != 0; rows &= rows - 1) {
      int row = Integer.numberOfTrailingZeros(rows);
      for (int rest = fours[ofSide * STRIDE + row]; rest != 0; rest &= rest - 1) {
        int square = row * STRIDE + Integer.numberOfTrailingZeros(rest);
        if (threat(square, ofSide) >= leastThreat) {
          list[next++] = square;
        }
      }
    }
    return next;
  }

  /** A square that wins at once for a side, or {@link #NONE}. */
  int winningSquare(int ofSide) {
    for (int rows = rowsWithFours[ofSide]; rows != 0; rows &= rows - 1) {
      int row = Integer.numberOfTrailingZeros(rows);
      for (int rest = fours[ofSide * STRIDE + row]; rest != 0; rest &= rest - 1) {
        int square = row * STRIDE + Integer.numberOfTrailingZeros(rest);
        if (threat(square, ofSide) == Patterns.FIVE) {
          return square;
        }
      }
    }
    return NONE;
  }

  /**
   * In how many turns the side to move wins, or loses if negative, where the threats alone prove
   * it; else 0.
   */
  int forcedEnd() {
    int other = side ^ 1;
    if (threats(side, Patterns.FIVE) > 0) {
      return 1;
    }
    if (threats(other, Patterns.FIVE) > 0) {
      return threats(other, Patterns.FIVE) > 1 ? -2 : 0;
    }
    if (threats(side, Patterns.OPEN_FOUR) > 0) {
      return 3;
    }
    // With no four to gain a move by, one stone cannot stop two lines.
    if (rowsWithFours[other] == 0) {
      return threats(side, Patterns.FOUR_THREE) + threats(side, Patterns.DOUBLE_THREE) > 0 ? 5 : 0;
    }
    return 0;
  }

  /**
   * Whether a stone of the side to move on {@code block} keeps the other's open four off {@code
   * target}.
   */
  boolean spoils(int block, int target) {
    int direction = directionBetween(block, target);
    if (direction == NONE) {
      return block == target;
    }
    int line = line(target, direction);
    long stone = 1L << (place(block, direction) + reach);
    int both =
        shapesAt(
            lines[line] | (side == 0 ? stone : 0),
            lines[line + 1] | (side == 1 ? stone : 0),
            place(target, direction));
    return Patterns.threat(withShapes(patterns[target], both, direction) >>> (16 * (side ^ 1)))
        < Patterns.OPEN_FOUR;
  }

  /** The direction in which two different squares can lie on one winning line, or {@link #NONE}. */
  int directionBetween(int one, int other) {
    int across = (one & (STRIDE - 1)) - (other & (STRIDE - 1));
    int up = one / STRIDE - other / STRIDE;
    if (one == other || Math.abs(across) > reach || Math.abs(up) > reach) {
      return NONE;
    }
    return up == 0 ? 0 : across == 0 ? 1 : across == up ? 2 : across == -up ? 3 : NONE;
  }

  void play(int square) {
    int end = changesEnd[count];
    if (end + 3 * (1 + 2 * DIRECTIONS * reach) > changes.length) {
      changes = Arrays.copyOf(changes, 2 * changes.length);
    }
    end = change(square, 0, end);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      flip(side, square, direction);
      int line = line(square, direction);
      int from = place(square, direction);
      long x = lines[line];
      long o = lines[line + 1];
      for (long empty = ~(x | o) & window << from; empty != 0; empty &= empty - 1) {
        int at = Long.numberOfTrailingZeros(empty) - reach;
        int neighbour = square + (at - from) * STEPS[direction];
        int next = withShapes(patterns[neighbour], shapesAt(x, o, at), direction);
        if (next != patterns[neighbour]) {
          end = change(neighbour, next, end);
        }
      }
    }
    stones++;
    extents[count + 1] =
        extents[count] | 1L << (square / STRIDE) | 1L << (Integer.SIZE + square % STRIDE);
    endTurn(square, end);
  }

  void pass() {
    extents[count + 1] = extents[count];
    endTurn(NONE, changesEnd[count]);
  }

  /** Takes back the last move or pass. */
  void undo() {
    side ^= 1;
    int square = moves[--count];
    if (square != NONE) {
      for (int at = changesEnd[count]; at < changesEnd[count + 1]; at += 3) {
        set(changes[at], changes[at + 1]);
      }
      for (int direction = 0; direction < DIRECTIONS; direction++) {
        flip(side, square, direction);
      }
      stones--;
    }
  }

  /** The changes of all moves so far. See {@link #changesEnd(int)}. */
  int[] changes() {
    return changes;
  }

  /** Where the changes of the first so many turns end. */
  int changesEnd(int turns) {
    return changesEnd[turns];
  }

  void forEachSquare(IntConsumer action) {
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        action.accept(row * STRIDE + column);
      }
    }
  }

  private void endTurn(int move, int end) {
    hashes[count + 1] =
        hashes[count] ^ TURN_KEY ^ (move == NONE ? 0 : Bits.scramble(2L * move + side + 1));
    moves[count++] = move;
    changesEnd[count] = end;
    side ^= 1;
  }

  private int change(int square, int next, int end) {
    changes[end] = square;
    changes[end + 1] = patterns[square];
    changes[end + 2] = next;
    set(square, next);
    return end + 3;
  }

  private void set(int square, int next) {
    int old = patterns[square];
    patterns[square] = next;
    // Only shapes from 8 up make threats, and most squares have none.
    if (((old | next) & 0x8888) != 0) {
      countThreat(0, square, Patterns.threat(old), Patterns.threat(next));
    }
    if (((old | next) & 0x88880000) != 0) {
      countThreat(1, square, Patterns.threat(old >>> 16), Patterns.threat(next >>> 16));
    }
  }

  private void countThreat(int ofSide, int square, int old, int next) {
    threatCounts[ofSide * Patterns.THREATS + old]--;
    threatCounts[ofSide * Patterns.THREATS + next]++;
    if ((old >= Patterns.FOUR) != (next >= Patterns.FOUR)) {
      int row = square / STRIDE;
      int inRow = fours[ofSide * STRIDE + row] ^ 1 << square % STRIDE;
      fours[ofSide * STRIDE + row] = inRow;
      rowsWithFours[ofSide] = (rowsWithFours[ofSide] & ~(1 << row)) | (inRow == 0 ? 0 : 1 << row);
    }
  }

  /**
   * X's shape in the low half and O's in the high. The shift keeps the sign, as the edge goes on.
   */
  private int shapesAt(long x, long o, int place) {
    int both = shapes.of(x >> place & window, o >> place & window);
    return (both & 15) | (both & 0xF0) << 12;
  }

  private static int withShapes(int patterns, int shapes, int direction) {
    return (patterns & ~(0x000F000F << (4 * direction))) | shapes << (4 * direction);
  }

  private void flip(int ofSide, int square, int direction) {
    lines[line(square, direction) + ofSide] ^= 1L << (place(square, direction) + reach);
  }

  private static int line(int square, int direction) {
    int row = square / STRIDE;
    int column = square % STRIDE;
    int number =
        switch (direction) {
          case 0 -> row;
          case 1 -> column;
          case 2 -> column - row + STRIDE;
          default -> column + row;
        };
    return 2 * (direction * LINES_A_DIRECTION + number);
  }

  private static int place(int square, int direction) {
    return direction == 0 ? square % STRIDE : square / STRIDE;
  }
}
