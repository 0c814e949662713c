package ttt.ai.engine;

import ttt.game.Rules;

/**
 * Lists the moves worth searching, each with its policy score above its square, so that they sort.
 */
final class MoveGenerator {
  /** The margin that holds nearly every good move. */
  static final int NEAR = 2;

  private static final int SQUARE_BITS = 10;

  private final PatternBoard board;
  private final short[] values;
  private final int[] targets = new int[Rules.MAX_SIZE * Rules.MAX_SIZE];

  MoveGenerator(PatternBoard board, Weights weights) {
    this.board = board;
    this.values = weights.values;
  }

  static int square(int move) {
    return move & ((1 << SQUARE_BITS) - 1);
  }

  static int score(int move) {
    return move >> SQUARE_BITS;
  }

  static int raised(int move, int bonus) {
    return move + (bonus << SQUARE_BITS);
  }

  /** Whether the other side is about to make an open four. */
  boolean isThreatened() {
    return board.threats(board.side() ^ 1, Patterns.OPEN_FOUR) > 0;
  }

  /**
   * Fills the list from {@code start}, and returns its end. Under a threat it holds every move that
   * does not lose at once. Otherwise it holds the squares within a margin of the stones.
   */
  int list(int[] list, int start, int margin) {
    int end = isThreatened() ? listDefences(list, start) : listAround(list, start, margin);
    int side = board.side();
    int last = board.moveAgo(1);
    int before = board.moveAgo(2);
    for (int at = start; at < end; at++) {
      int square = list[at];
      list[at] =
          raised(
              square,
              values[Weights.POLICY + 2 * Patterns.code(board.pattern(square, side))]
                  + values[Weights.POLICY + 2 * Patterns.code(board.pattern(square, side ^ 1)) + 1]
                  + values[Weights.NEARNESS + 2 * Weights.offset(square, last)]
                  + values[Weights.NEARNESS + 2 * Weights.offset(square, before) + 1]);
    }
    return end;
  }

  /**
   * One's own fours, and the squares that spoil every open four. Those make fours for the other
   * side.
   */
  private int listDefences(int[] list, int start) {
    int side = board.side();
    int targetCount = board.listFours(side ^ 1, Patterns.OPEN_FOUR, targets, 0);
    int blocksEnd = board.listFours(side ^ 1, Patterns.FOUR, list, start);
    int end = start;
    for (int at = start; at < blocksEnd; at++) {
      if (board.threat(list[at], side) < Patterns.FOUR && spoilsAll(list[at], targetCount)) {
        list[end++] = list[at];
      }
    }
    return board.listFours(side, Patterns.FOUR, list, end);
  }

  private boolean spoilsAll(int block, int targetCount) {
    for (int target = 0; target < targetCount; target++) {
      if (!board.spoils(block, targets[target])) {
        return false;
      }
    }
    return true;
  }

  private int listAround(int[] list, int start, int margin) {
    int columns = widened(board.occupiedColumns(), margin);
    int end = start;
    for (int rows = widened(board.occupiedRows(), margin); rows != 0; rows &= rows - 1) {
      int row = Integer.numberOfTrailingZeros(rows);
      for (int empty = board.emptyInRow(row) & columns; empty != 0; empty &= empty - 1) {
        list[end++] = row * PatternBoard.STRIDE + Integer.numberOfTrailingZeros(empty);
      }
    }
    return end;
  }

  /** An empty board is taken as if it had a stone in the middle. */
  private int widened(int occupied, int margin) {
    int near = occupied == 0 ? 1 << (board.size / 2) : occupied;
    for (int step = 0; step < margin; step++) {
      near |= near << 1 | near >>> 1;
    }
    return near & ((1 << board.size) - 1);
  }
}
