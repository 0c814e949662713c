package ttt.ai;

/**
 * Remembers what was found about positions, by their whole 64-bit hash. It starts small, so that an
 * easy question is answered at once, and stops growing at 64 MB; then new entries replace old ones.
 */
final class ProofTable {
  private static final int MAX_ENTRIES = 1 << 22;

  /** A key, then its finding. */
  private long[] slots = new long[2 << 8];

  private int stored;

  boolean has(long key) {
    return key != 0 && slots[slot(key)] == key;
  }

  /** Only meaningful if the table {@link #has} the key. */
  long get(long key) {
    return slots[slot(key) + 1];
  }

  /** Stores a finding and returns it. */
  long put(long key, long finding) {
    int capacity = slots.length / 2;
    if (capacity < MAX_ENTRIES && ++stored > capacity / 4) {
      grow();
    }
    write(key, finding);
    return finding;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    for (int slot = 0; slot < old.length; slot += 2) {
      if (old[slot] != 0) {
        write(old[slot], old[slot + 1]);
      }
    }
  }

  private void write(long key, long finding) {
    slots[slot(key)] = key;
    slots[slot(key) + 1] = finding;
  }

  private int slot(long key) {
    return (int) (key >>> 32) & (slots.length - 2);
  }
}
