package ttt.store;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * Names one record of one history: where its line starts, and its id.
 *
 * @param folder the data folder with that history, if its {@code players.json} is a link
 */
record HistoryMark(long offset, String id, @Nullable String folder) {
  HistoryMark {
    requireNonNull(id, "The mark has no id. Delete the mark.");
  }

  static HistoryMark of(long offset, String id) {
    return new HistoryMark(offset, id, null);
  }

  /** Every record starts with its id, so this needs no parsing. */
  boolean names(LineFile.Line line) {
    return line.raw().startsWith("{\"id\":\"" + id + '"');
  }
}
