package ttt.ai.solver;

/** Sets of up to 64 squares, one bit for each. */
public final class Bits {
  private Bits() {}

  static int first(long squares) {
    return Long.numberOfTrailingZeros(squares);
  }

  static long withoutFirst(long squares) {
    return squares & (squares - 1);
  }

  static boolean isSeveral(long squares) {
    return withoutFirst(squares) != 0;
  }

  /** The square with the greatest weight, as a set of one. The set must not be empty. */
  static long heaviest(long squares, int[] weights) {
    int best = first(squares);
    for (long rest = withoutFirst(squares); rest != 0; rest = withoutFirst(rest)) {
      if (weights[first(rest)] > weights[best]) {
        best = first(rest);
      }
    }
    return 1L << best;
  }

  /** Spreads the bits, so that sums of scrambled values tell collections apart. */
  public static long scramble(long bits) {
    long mixed = (bits ^ bits >>> 31) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ mixed >>> 32) * 0xD6E8FEB86659FD93L;
    return mixed ^ mixed >>> 29;
  }
}
