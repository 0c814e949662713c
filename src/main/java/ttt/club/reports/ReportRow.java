package ttt.club.reports;

import java.util.function.Supplier;

/**
 * A game in a sheet.
 *
 * @param id in lower case; empty if the row has none
 */
public record ReportRow(int line, String id, Report report) {
  /** Does work on a cell, so that a refusal names the cell. */
  <T> T in(String column, Supplier<T> work) {
    return CellException.naming(line, column, work);
  }
}
