package ttt.club.reports;

import java.util.function.Supplier;
import ttt.game.RefusedException;
import ttt.game.UserText;

/** A refusal of a sheet, for what one of its cells holds. */
public final class CellException extends RefusedException {
  public CellException(int line, String column, String cause) {
    super("Line " + line + ", column " + UserText.printable(column) + ": " + cause);
  }

  /** Does work on a cell, so that a refusal names the cell. */
  public static <T> T naming(int line, String column, Supplier<T> work) {
    try {
      return work.get();
    } catch (RefusedException e) {
      throw new CellException(line, column, String.valueOf(e.getMessage()));
    }
  }
}
