package ttt.cli.commands.results;

import java.util.function.Consumer;
import ttt.club.history.FinishedGame;
import ttt.store.csv.GameSheetWriter;
import ttt.terminal.Console;

/** History as a sheet, which {@code ttt record --csv} reads back. */
public final class HistorySheet {
  private HistorySheet() {}

  /** Prints the headings, and returns what prints a game's row. */
  public static Consumer<FinishedGame> printer(Console console) {
    return new GameSheetWriter(console::write)::write;
  }
}
