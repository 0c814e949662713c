package ttt.ai.solver;

import java.util.Arrays;

/**
 * Looks for a pairing strategy: disjoint pairs of squares such that every line holds a whole pair.
 * A defender who answers each square with its partner then blocks every line, with no search at
 * all.
 */
final class Pairing {
  /** Most pairings are found with little backtracking or not at all. */
  private static final int SPARE_STEPS = 40;

  /** A long line has hundreds of pairs, and almost any will do, so only a few are tried. */
  private static final int MAX_SQUARES_TRIED = 6;

  private static final int MAX_PAIRS = Long.SIZE / 2;
  private static final int IMPOSSIBLE = Integer.MAX_VALUE;

  private final OpenLines[] unpaired = new OpenLines[MAX_PAIRS + 1];
  private final long[][] candidates = new long[MAX_PAIRS + 1][];
  private int stepsLeft;

  /**
   * The paired squares, or {@link MakerBreakerSearch#FAILED}. Every line needs at least two
   * squares.
   */
  long find(OpenLines lines) {
    stepsLeft = lines.count() + SPARE_STEPS;
    return extend(lines, 0);
  }

  private long extend(OpenLines lines, int depth) {
    if (lines.count() == 0) {
      return 0;
    }
    if (unpaired[depth] == null) {
      unpaired[depth] = new OpenLines();
      candidates[depth] = new long[MAX_SQUARES_TRIED * MAX_SQUARES_TRIED / 2];
    }
    // The shortest line has the fewest choices, so a dead end shows soonest there.
    int count = listPairs(lines.shortest(), lines, candidates[depth]);
    for (int i = 0; i < count && --stepsLeft >= 0; i++) {
      long candidate = candidates[depth][i];
      long pair = 1L << (candidate & 63) | 1L << (candidate >> 6 & 63);
      unpaired[depth].setAfterPairing(lines, pair);
      long others = extend(unpaired[depth], depth + 1);
      if (others != MakerBreakerSearch.FAILED) {
        return pair | others;
      }
    }
    return MakerBreakerSearch.FAILED;
  }

  /** Lists a line's pairs, cheapest first, each as {@code cost:52 square:6 square:6}. */
  private static int listPairs(long line, OpenLines lines, long[] pairs) {
    long squares = line;
    while (Long.bitCount(squares) > MAX_SQUARES_TRIED) {
      squares = Bits.withoutFirst(squares);
    }
    int count = 0;
    for (long first = squares; first != 0; first = Bits.withoutFirst(first)) {
      for (long second = Bits.withoutFirst(first);
          second != 0;
          second = Bits.withoutFirst(second)) {
        int cost = cost(Long.lowestOneBit(first) | Long.lowestOneBit(second), lines);
        if (cost != IMPOSSIBLE) {
          pairs[count++] = (long) cost << 12 | Bits.first(first) << 6 | Bits.first(second);
        }
      }
    }
    Arrays.sort(pairs, 0, count);
    return count;
  }

  /** A good pair covers many lines, and takes squares only from lines that have some to spare. */
  private static int cost(long pair, OpenLines lines) {
    int cost = 0;
    for (int i = 0; i < lines.count(); i++) {
      long shared = lines.get(i) & pair;
      if (shared == pair) {
        cost -= 40;
      } else if (shared != 0) {
        int length = Long.bitCount(lines.get(i));
        if (length <= 2) {
          return IMPOSSIBLE;
        }
        cost += length == 3 ? 30 : length == 4 ? 18 : 12;
      }
    }
    return cost;
  }
}
