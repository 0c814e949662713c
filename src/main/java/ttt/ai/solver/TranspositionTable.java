package ttt.ai.solver;

/**
 * Search results by the 64-bit hash of their position. It starts small, so that short searches
 * allocate little, and stops growing at 64 MB; then new entries replace old ones.
 */
public final class TranspositionTable {
  private static final int MAX_ENTRIES = 1 << 22;

  /** Each entry is a key followed by its value. */
  private long[] slots = new long[2 << 8];

  private int stored;

  public boolean has(long key) {
    return key != 0 && slots[slot(key)] == key;
  }

  /** Only meaningful if the table {@link #has} the key. */
  long get(long key) {
    return slots[slot(key) + 1];
  }

  /** Stores a value and returns it. */
  public long put(long key, long value) {
    int capacity = slots.length / 2;
    if (capacity < MAX_ENTRIES && ++stored > capacity / 4) {
      grow();
    }
    write(key, value);
    return value;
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

  private void write(long key, long value) {
    slots[slot(key)] = key;
    slots[slot(key) + 1] = value;
  }

  private int slot(long key) {
    return (int) (key >>> 32) & (slots.length - 2);
  }
}
