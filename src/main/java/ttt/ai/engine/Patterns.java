package ttt.ai.engine;

/**
 * A square's pattern for one side is its four {@link Shapes}, a nibble for each direction. Patterns
 * that differ only in direction share a code, and each makes some kind of threat.
 */
final class Patterns {
  static final int NO_THREAT = 0;
  static final int DOUBLE_THREE = 1;
  static final int FOUR = 2;

  /** A four that also builds on another line, and so can lead to more. */
  static final int STRONG_FOUR = 3;

  static final int FOUR_THREE = 4;

  /** Also two fours at once. */
  static final int OPEN_FOUR = 5;

  static final int FIVE = 6;
  static final int THREATS = 7;

  /**
   * The multisets of four out of fourteen shapes. Code 0 is also that of a square that is taken.
   */
  static final int CODES = 2_380;

  private static final char[] CODE = new char[1 << 16];
  private static final byte[] THREAT = new byte[1 << 16];
  private static final char[] SORTED = new char[CODES];

  static {
    int codes = 0;
    for (int pattern = 0; pattern < CODE.length; pattern++) {
      if (pattern >> 12 >= Shapes.COUNT) {
        break;
      }
      int swapped = swapFirstInversion(pattern);
      if (swapped != pattern) {
        CODE[pattern] = CODE[swapped];
        THREAT[pattern] = THREAT[swapped];
      } else if (shape(pattern, 0) < Shapes.COUNT) {
        SORTED[codes] = (char) pattern;
        CODE[pattern] = (char) codes++;
        THREAT[pattern] = (byte) threatOf(shape(pattern, 0), shape(pattern, 1));
      }
    }
  }

  private Patterns() {}

  static int code(int pattern) {
    return CODE[pattern & 0xFFFF];
  }

  static int threat(int pattern) {
    return THREAT[pattern & 0xFFFF];
  }

  /** The pattern with this code whose shapes run from the best, in direction 0, to the worst. */
  static int ofCode(int code) {
    return SORTED[code];
  }

  static int shape(int pattern, int direction) {
    return pattern >> (4 * direction) & 15;
  }

  /** One step of sorting, which gives a smaller number, and so a pattern that is known already. */
  private static int swapFirstInversion(int pattern) {
    for (int direction = 0; direction < 3; direction++) {
      int low = shape(pattern, direction);
      int high = shape(pattern, direction + 1);
      if (low < high) {
        return pattern ^ ((low ^ high) * 0x11) << (4 * direction);
      }
    }
    return pattern;
  }

  private static int threatOf(int best, int second) {
    if (best == Shapes.FIVE) {
      return FIVE;
    }
    if (best == Shapes.OPEN_FOUR || second == Shapes.FOUR) {
      return OPEN_FOUR;
    }
    if (best == Shapes.FOUR) {
      return second >= Shapes.OPEN_THREE
          ? FOUR_THREE
          : second >= Shapes.OPEN_TWO ? STRONG_FOUR : FOUR;
    }
    return second >= Shapes.OPEN_THREE ? DOUBLE_THREE : NO_THREAT;
  }
}
