package ttt.ai.engine;

/**
 * The engine's transposition table. It keeps whole hashes, so that a proof rests on no near miss.
 */
final class SearchTable {
  static final long MISSING = 0;
  static final int LOWER = 1;
  static final int UPPER = 2;
  static final int EXACT = LOWER | UPPER;

  /** Buckets of two entries, each a hash and what is known. */
  private final long[] slots;

  private int age;

  SearchTable(int bits) {
    slots = new long[2 << bits];
  }

  /** Entries from before give way to new ones. */
  void nextSearch() {
    age = (age + 1) & 0xFF;
  }

  long get(long hash) {
    int slot = bucket(hash);
    return slots[slot] == hash
        ? slots[slot + 1]
        : slots[slot + 2] == hash ? slots[slot + 3] : MISSING;
  }

  void put(long hash, int move, int score, int depth, int bound) {
    int slot = bucket(hash);
    if (slots[slot] != hash
        && (slots[slot + 2] == hash || worth(slots[slot + 3]) < worth(slots[slot + 1]))) {
      slot += 2;
    }
    int kept = move == PatternBoard.NONE && slots[slot] == hash ? move(slots[slot + 1]) : move;
    slots[slot] = hash;
    slots[slot + 1] = (long) score << 48 | (long) depth << 32 | (kept + 1) << 16 | age << 8 | bound;
  }

  static int score(long entry) {
    return (int) (entry >> 48);
  }

  static int depth(long entry) {
    return (char) (entry >> 32);
  }

  static int move(long entry) {
    return (char) (entry >> 16) - 1;
  }

  static int bound(long entry) {
    return (int) entry & EXACT;
  }

  private int worth(long entry) {
    return (entry >> 8 & 0xFF) == age ? depth(entry) : -1;
  }

  private int bucket(long hash) {
    return (int) hash & (slots.length - 4);
  }
}
