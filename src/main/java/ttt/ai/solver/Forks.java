package ttt.ai.solver;

/** A fork is a move that threatens to win on two different squares. Only one can be blocked. */
final class Forks {
  private Forks() {}

  /** The squares on which the owner of these lines would fork. */
  static long of(OpenLines lines) {
    long seen = 0;
    long shared = 0;
    for (int i = 0; i < lines.count(); i++) {
      long line = Long.bitCount(lines.get(i)) == 2 ? lines.get(i) : 0;
      shared |= seen & line;
      seen |= line;
    }
    // Overlapping lines such as X_X_X can need the very same two squares, which is no fork.
    long forks = 0;
    for (long rest = shared; rest != 0; rest = Bits.withoutFirst(rest)) {
      long square = Long.lowestOneBit(rest);
      forks |= Bits.isSeveral(threatsAfter(lines, square)) ? square : 0;
    }
    return forks;
  }

  /** The squares that would spoil every fork at once; all squares if there is none. */
  static long defences(OpenLines lines) {
    long defences = -1;
    for (long rest = of(lines); rest != 0; rest = Bits.withoutFirst(rest)) {
      long fork = Long.lowestOneBit(rest);
      long threats = threatsAfter(lines, fork);
      defences &= Long.bitCount(threats) == 2 ? fork | threats : fork;
    }
    return defences;
  }

  private static long threatsAfter(OpenLines lines, long square) {
    long threats = 0;
    for (int i = 0; i < lines.count(); i++) {
      long line = lines.get(i);
      threats |= (line & square) != 0 && Long.bitCount(line) == 2 ? line & ~square : 0;
    }
    return threats;
  }
}
