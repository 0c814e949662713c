package ttt.store.scores;

/**
 * A set of ids by their 64-bit hashes, since a million strings would take a quarter of the heap.
 */
final class IdSet {
  private long[] slots = new long[16];
  private int size;

  /** FNV-1a. */
  static long hash(String text) {
    long hash = 0xCBF29CE484222325L;
    for (int i = 0; i < text.length(); i++) {
      hash = (hash ^ text.charAt(i)) * 0x100000001B3L;
    }
    return hash;
  }

  /** Returns whether the id is new. */
  boolean add(String id) {
    return add(id, 0);
  }

  /** Returns whether the id is new with this number. */
  boolean add(String id, long number) {
    return add(key(id, number));
  }

  /** Takes a {@link #key}, and returns whether it is new. */
  boolean add(long key) {
    int slot = slot(key);
    if (slots[slot] == key) {
      return false;
    }
    slots[slot] = key;
    if (++size > slots.length / 2) {
      grow();
    }
    return true;
  }

  boolean contains(String id) {
    return slots[slot(key(id, 0))] != 0;
  }

  /** Never 0, which marks a free slot. */
  static long key(String id, long number) {
    return (hash(id) + number) * 0x9E3779B97F4A7C15L | 1;
  }

  private int slot(long key) {
    int slot = (int) (key >>> 33) & (slots.length - 1);
    while (slots[slot] != 0 && slots[slot] != key) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    for (long key : old) {
      slots[slot(key)] = key;
    }
  }
}
