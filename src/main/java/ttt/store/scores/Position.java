package ttt.store.scores;

/**
 * How much of a history file has been read. It only saves reading that part again, and is dropped
 * when the file no longer fits it.
 *
 * @param length in bytes, up to the end of a record
 * @param checksum of the last few records before that
 * @param sortedFrom from this byte on, each record is later than all before it; a merge moves it
 */
record Position(long length, long checksum, long sortedFrom) {
  static final Position START = new Position(0, 0, 0);
}
