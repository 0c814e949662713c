package ttt.store;

import static java.util.Objects.requireNonNull;

/** Names one record of one history: where its line starts, and its id. */
record HistoryMark(long offset, String id) {
  HistoryMark {
    requireNonNull(id, "The mark has no id. Delete the mark.");
  }

  /** Every record starts with its id, so this needs no parsing. */
  boolean names(LineFile.Line line) {
    return line.raw().startsWith("{\"id\":\"" + id + '"');
  }
}
