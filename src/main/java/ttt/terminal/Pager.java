package ttt.terminal;

import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jline.terminal.Size;
import org.jline.utils.AttributedString;

/** Counts the rows shown since the last answer, and waits before one of them would scroll away. */
final class Pager {
  private final Predicate<String> agrees;
  private final Supplier<Size> window;
  private int rowsShown;
  private boolean paging;
  private boolean stopped;

  /** The first argument asks a question, and says whether the reader wants to go on. */
  Pager(Predicate<String> agrees, Supplier<Size> window) {
    this.agrees = agrees;
    this.window = window;
  }

  /** Waits after each page of what the action prints. */
  void page(Runnable action) {
    paging = true;
    try {
      action.run();
    } finally {
      paging = false;
      stopped = false;
    }
  }

  /** Makes room for a line. False if the reader has asked to see no more. */
  boolean admit(String line) {
    if (stopped) {
      return false;
    }
    int rows =
        1
            + Math.max(0, AttributedString.fromAnsi(line).columnLength() - 1)
                / window.get().getColumns();
    if (paging && rowsShown > 0 && !hasRoomFor(rows)) {
      stopped = !agrees.test("Press Enter for more, or q and Enter to stop: ");
      restart();
    }
    rowsShown += rows;
    return !stopped;
  }

  /** Whether so many more rows leave room for a prompt. */
  boolean hasRoomFor(int rows) {
    return rowsShown + rows < window.get().getRows();
  }

  /** The reader has answered, and so has seen all that came before. */
  void restart() {
    rowsShown = 0;
  }
}
