package ttt.ai.solver;

import java.util.Arrays;

/**
 * One square dominates another if it lies on every open line that the other lies on. Taking it does
 * all that taking the other would, for either side, so the other need not be searched.
 */
final class Dominance {
  /** For each square, the squares common to all lines through it, itself included. */
  private final long[] common = new long[Long.SIZE];

  private long squares;

  void reset() {
    Arrays.fill(common, -1);
    squares = 0;
  }

  void include(OpenLines lines) {
    for (int i = 0; i < lines.count(); i++) {
      long line = lines.get(i);
      squares |= line;
      for (long rest = line; rest != 0; rest = Bits.withoutFirst(rest)) {
        common[Bits.first(rest)] &= line;
      }
    }
  }

  /** The squares worth playing. Every other square on a line is dominated by one of them. */
  long undominated() {
    long kept = squares;
    for (long rest = squares; rest != 0; rest = Bits.withoutFirst(rest)) {
      if (Bits.isSeveral(common[Bits.first(rest)] & kept)) {
        kept &= ~Long.lowestOneBit(rest);
      }
    }
    return kept;
  }

  /** The squares that dominate this one, and itself. */
  long over(int square) {
    return common[square];
  }

  /** Disjoint pairs of squares that dominate each other, and so lie on exactly the same lines. */
  long twins() {
    long twins = 0;
    for (long rest = squares; rest != 0; rest = Bits.withoutFirst(rest) & ~twins) {
      int square = Bits.first(rest);
      for (long others = common[square] & Bits.withoutFirst(rest);
          others != 0;
          others = Bits.withoutFirst(others)) {
        if (common[Bits.first(others)] == common[square]) {
          twins |= 1L << square | Long.lowestOneBit(others);
          break;
        }
      }
    }
    return twins;
  }
}
