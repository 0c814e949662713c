package ttt.ai.solver;

import java.util.Arrays;

/**
 * Looks for a pairing strategy: disjoint pairs of squares such that every line holds a whole pair.
 * A defender who answers each square with its partner then blocks every line, with no search at
 * all.
 *
 * <p>Sets of lines are bit sets here, like sets of squares, so that a pair is rated in a few steps.
 */
final class Pairing {
  /** Most pairings are found with little backtracking or not at all. */
  private static final int SPARE_STEPS = 10;

  /** A long line has hundreds of pairs, and almost any will do, so only a few are tried. */
  private static final int MAX_SQUARES_TRIED = 6;

  private static final int MAX_PAIRS = Long.SIZE / 2;

  private final long[] squaresOfLine = new long[Long.SIZE];
  private final long[] linesThrough = new long[Long.SIZE];
  private final int[][] candidates = new int[MAX_PAIRS + 1][];
  private int stepsLeft;

  /** The paired squares, or {@link MakerBreakerSearch#FAILED}. */
  long find(OpenLines lines) {
    // So many lines hardly ever have a pairing on 64 squares.
    if (lines.count() >= Long.SIZE) {
      return MakerBreakerSearch.FAILED;
    }
    Arrays.fill(linesThrough, 0);
    for (int line = 0; line < lines.count(); line++) {
      squaresOfLine[line] = lines.get(line);
      for (long rest = lines.get(line); rest != 0; rest = Bits.withoutFirst(rest)) {
        linesThrough[Bits.first(rest)] |= 1L << line;
      }
    }
    stepsLeft = lines.count() + SPARE_STEPS;
    return extend((1L << lines.count()) - 1, 0, 0);
  }

  private long extend(long uncovered, long paired, int depth) {
    if (uncovered == 0) {
      return paired;
    }
    if (candidates[depth] == null) {
      candidates[depth] = new int[MAX_SQUARES_TRIED * MAX_SQUARES_TRIED / 2];
    }
    int[] pairs = candidates[depth];
    int count = listPairs(uncovered, paired, pairs);
    for (int i = 0; i < count && --stepsLeft >= 0; i++) {
      int first = pairs[i] >> 6 & 63;
      int second = pairs[i] & 63;
      long covered = linesThrough[first] & linesThrough[second];
      long all = extend(uncovered & ~covered, paired | 1L << first | 1L << second, depth + 1);
      if (all != MakerBreakerSearch.FAILED) {
        return all;
      }
    }
    return MakerBreakerSearch.FAILED;
  }

  /**
   * Lists the pairs of the line with the fewest unpaired squares, where a dead end shows soonest.
   * They come cheapest first, each as {@code cost:20 square:6 square:6}.
   */
  private int listPairs(long uncovered, long paired, int[] pairs) {
    long squares = -1;
    long withTwo = 0;
    long withThree = 0;
    long withFour = 0;
    for (long rest = uncovered; rest != 0; rest = Bits.withoutFirst(rest)) {
      long unpaired = squaresOfLine[Bits.first(rest)] & ~paired;
      int length = Long.bitCount(unpaired);
      long line = Long.lowestOneBit(rest);
      withTwo |= length == 2 ? line : 0;
      withThree |= length == 3 ? line : 0;
      withFour |= length == 4 ? line : 0;
      squares = length < Long.bitCount(squares) ? unpaired : squares;
    }
    while (Long.bitCount(squares) > MAX_SQUARES_TRIED) {
      squares = Bits.withoutFirst(squares);
    }
    int count = 0;
    for (long firsts = squares; firsts != 0; firsts = Bits.withoutFirst(firsts)) {
      int first = Bits.first(firsts);
      for (long rest = Bits.withoutFirst(firsts); rest != 0; rest = Bits.withoutFirst(rest)) {
        int second = Bits.first(rest);
        long covered = linesThrough[first] & linesThrough[second] & uncovered;
        long shortened = (linesThrough[first] ^ linesThrough[second]) & uncovered;
        if ((shortened & withTwo) == 0) {
          // A good pair covers many lines, and takes squares only from lines with some to spare.
          int cost =
              12 * Long.bitCount(shortened)
                  + 6 * Long.bitCount(shortened & withFour)
                  + 18 * Long.bitCount(shortened & withThree)
                  - 40 * Long.bitCount(covered);
          pairs[count++] = cost << 12 | first << 6 | second;
        }
      }
    }
    Arrays.sort(pairs, 0, count);
    return count;
  }
}
