package ttt.ai.solver;

import java.util.Arrays;
import ttt.game.Rules;

/**
 * The lines that one side can still complete, each as the set of squares that it still needs.
 *
 * <p>Two of these are the whole position. Marks and dead squares drop out, so positions that differ
 * only in what no longer matters are searched once. Instances are reused from node to node.
 */
final class OpenLines {
  /** The Erdős–Selfridge potential 1, in fixed point. */
  static final long CERTAIN = 1L << 32;

  private long[] lines = new long[16];
  private int count;

  int count() {
    return count;
  }

  long get(int index) {
    return lines[index];
  }

  void add(long line) {
    reserve(count + 1);
    lines[count++] = line;
  }

  /**
   * Becomes {@code source} after its owner takes a square, less lines that need over {@code depth}
   * moves.
   */
  void setAfterMove(OpenLines source, long square, int depth) {
    set(source, square, 0, depth);
  }

  /**
   * Becomes {@code source} after the other side takes squares, less lines that need over {@code
   * depth} moves.
   */
  void setAfterBlock(OpenLines source, long squares, int depth) {
    set(source, 0, squares, depth);
  }

  /** The squares that any line needs. */
  long squares() {
    long squares = 0;
    for (int i = 0; i < count; i++) {
      squares |= lines[i];
    }
    return squares;
  }

  /** The squares of the lines that need exactly this many moves. Those for 1 win at once. */
  long squaresOfLinesNeeding(int moves) {
    long squares = 0;
    for (int i = 0; i < count; i++) {
      squares |= Long.bitCount(lines[i]) == moves ? lines[i] : 0;
    }
    return squares;
  }

  /** The line that needs the fewest squares. There must be one. */
  long shortest() {
    long shortest = -1;
    for (int i = 0; i < count; i++) {
      shortest = Long.bitCount(lines[i]) < Long.bitCount(shortest) ? lines[i] : shortest;
    }
    return shortest;
  }

  /** The sum of 2<sup>-n</sup> over the lines, where n is how many squares a line needs. */
  long potential() {
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += CERTAIN >>> Long.bitCount(lines[i]);
    }
    return sum;
  }

  /**
   * Adds to each square the worth of the lines through it, by their length; returns all lines'
   * worth.
   */
  int weigh(int[] worthByLength, int[] weights) {
    int total = 0;
    for (int i = 0; i < count; i++) {
      int worth = worthByLength[Long.bitCount(lines[i])];
      total += worth;
      for (long rest = lines[i]; rest != 0; rest = Bits.withoutFirst(rest)) {
        weights[Bits.first(rest)] += worth;
      }
    }
    return total;
  }

  /** The same for the same lines in any order. */
  long hash() {
    long hash = 0;
    for (int i = 0; i < count; i++) {
      hash += Bits.scramble(lines[i]);
    }
    return hash;
  }

  /**
   * A table for {@link #weigh} in which each further square that a line needs divides its worth by
   * {@code ratio}.
   */
  static int[] worthByLength(double ratio) {
    int[] worth = new int[Rules.MAX_SIZE + 1];
    for (int length = 0; length < worth.length; length++) {
      worth[length] = 1 + (int) (1_000_000 / StrictMath.pow(ratio, length));
    }
    return worth;
  }

  private void set(OpenLines source, long owned, long blocked, int depth) {
    reserve(source.count);
    int kept = 0;
    for (int i = 0; i < source.count; i++) {
      long line = source.lines[i] & ~owned;
      lines[kept] = line;
      kept += (line & blocked) == 0 && Long.bitCount(line) <= depth ? 1 : 0;
    }
    count = kept;
  }

  private void reserve(int capacity) {
    if (lines.length < capacity) {
      lines = Arrays.copyOf(lines, 2 * capacity);
    }
  }
}
