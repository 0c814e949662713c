package ttt.ai.engine;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What a stone on an empty square would make along one line. The names are those of five in a row:
 * on any board, a four lacks one stone and a three lacks two. A shape is open if it can become an
 * open one of the next rank, and a four is open if it can be completed in two ways.
 */
final class Shapes {
  static final int DEAD = 0;
  static final int ONE = 1;
  static final int OPEN_ONE = 2;
  static final int TWO = 3;

  /** This and the next two, by the number of ways to an open three. */
  static final int OPEN_TWO = 4;

  /** This and the next, by the number of ways to a four. */
  static final int THREE = 7;

  /** This and the next, by the number of ways to an open four. */
  static final int OPEN_THREE = 9;

  static final int FOUR = 11;
  static final int OPEN_FOUR = 12;
  static final int FIVE = 13;
  static final int COUNT = 14;

  private static final int MOST_MISSING = 4;
  private static final int LONGEST_IN_TABLE = 6;
  private static final int MOST_REMEMBERED = 100_000;
  private static final Map<Integer, Shapes> BY_LENGTH = new ConcurrentHashMap<>();

  private final int length;
  private final int width;

  /** Filled as lines turn up, with 1 more than {@link #of}. Threads that race store the same. */
  private final byte[] table;

  private final Map<List<Long>, Integer> remembered = new ConcurrentHashMap<>();

  private Shapes(int length) {
    this.length = length;
    width = 2 * length - 1;
    table = new byte[length <= LONGEST_IN_TABLE ? 1 << (2 * width) : 0];
  }

  static Shapes forLength(int winLength) {
    return BY_LENGTH.computeIfAbsent(winLength, Shapes::new);
  }

  /**
   * X's shape in the low four bits and O's in the next four. Each argument has a bit for the
   * squares within reach on either side of the empty one; off the board, both are set.
   */
  int of(long x, long o) {
    if (table.length == 0) {
      return classifyBoth(x, o);
    }
    int index = (int) (x << width | o);
    if (table[index] == 0) {
      table[index] = (byte) (classifyBoth(x, o) + 1);
    }
    return (table[index] & 0xFF) - 1;
  }

  private int classifyBoth(long x, long o) {
    long centre = 1L << (length - 1);
    return classify((x & ~o) | centre, o) | classify((o & ~x) | centre, x) << 4;
  }

  private int classify(long own, long blocked) {
    int missing = Integer.MAX_VALUE;
    long wanted = 0;
    for (int start = 0; start < length; start++) {
      long window = ((1L << length) - 1) << start;
      int count = Long.bitCount(window & ~own);
      if ((window & blocked) == 0 && count <= missing) {
        wanted = (count < missing ? 0 : wanted) | (window & ~own);
        missing = count;
      }
    }
    if (missing > MOST_MISSING) {
      return missing < length - 1 ? ONE : DEAD;
    }
    if (missing <= 1) {
      return missing == 0 ? FIVE : Long.bitCount(wanted) > 1 ? OPEN_FOUR : FOUR;
    }
    List<Long> key = List.of(own, blocked);
    Integer shape = remembered.get(key);
    if (shape == null) {
      shape = grade(own, blocked, wanted, missing);
      if (remembered.size() > MOST_REMEMBERED) {
        remembered.clear();
      }
      remembered.put(key, shape);
    }
    return shape;
  }

  private int grade(long own, long blocked, long wanted, int missing) {
    int openAbove = missing == 2 ? OPEN_FOUR : missing == 3 ? OPEN_THREE : OPEN_TWO;
    int ways = 0;
    for (long rest = wanted; rest != 0; rest &= rest - 1) {
      ways += classify(own | Long.lowestOneBit(rest), blocked) >= openAbove ? 1 : 0;
    }
    return switch (missing) {
      case 2 ->
          ways > 0
              ? OPEN_THREE + Math.min(ways - 1, 1)
              : THREE + (Long.bitCount(wanted) > 2 ? 1 : 0);
      case 3 -> ways > 0 ? OPEN_TWO + Math.max(0, Math.min(ways - 2, 2)) : TWO;
      default -> ways > 0 ? OPEN_ONE : ONE;
    };
  }
}
