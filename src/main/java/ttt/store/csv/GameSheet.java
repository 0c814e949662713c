package ttt.store.csv;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import ttt.club.reports.CellFaults;
import ttt.club.reports.ReportRow;
import ttt.club.roster.Settings;
import ttt.game.GivenDate;
import ttt.game.RefusedException;

/**
 * The games in a sheet of results.
 *
 * @param rows those that have a result; oldest first if the sheet runs from newest to oldest
 * @param unplayed how many rows have none
 */
public record GameSheet(List<ReportRow> rows, int unplayed) {
  private static final List<GameColumn> NEEDED =
      List.of(GameColumn.X, GameColumn.O, GameColumn.RESULT);

  /** Reads a sheet. The settings give the rules of a game whose row does not. */
  public static GameSheet read(String text, Settings settings) {
    Sheet sheet = Sheet.find(text, row -> missing(row).isEmpty()).orElseThrow(() -> noHeader(text));
    var reader = new GameRowReader(sheet, settings);
    List<ReportRow> rows = new ArrayList<>();
    var unplayed = new AtomicInteger();
    var faults = new CellFaults();
    sheet.forEachRow(
        row ->
            faults.attempt(
                () -> reader.read(row).ifPresentOrElse(rows::add, unplayed::incrementAndGet)));
    faults.throwIfAny();
    if (isNewestFirst(rows, sheet)) {
      Collections.reverse(rows);
    }
    return new GameSheet(rows, unplayed.get());
  }

  /** Games of one date keep their order, which ratings depend on, so its direction matters. */
  private static boolean isNewestFirst(List<ReportRow> rows, Sheet sheet) {
    // With one date throughout, only a sheet from history is known to run that way.
    boolean falls = sheet.header().has(List.of(GameColumn.ENDING.heading()));
    Instant previous = null;
    for (ReportRow row : rows) {
      GivenDate date = row.report().date();
      if (date == null || (previous != null && date.instant().isAfter(previous))) {
        return false;
      }
      falls = falls || (previous != null && date.instant().isBefore(previous));
      previous = date.instant();
    }
    return falls;
  }

  private static List<String> missing(Row row) {
    return NEEDED.stream()
        .map(GameColumn::heading)
        .filter(heading -> !row.has(List.of(heading)))
        .toList();
  }

  private static RefusedException noHeader(String text) {
    return new RefusedException(
        "The sheet needs a row with the headings x, o and result."
            + Sheet.find(text, row -> missing(row).size() < NEEDED.size())
                .map(Sheet::header)
                .map(
                    row ->
                        " Line "
                            + row.line()
                            + " lacks "
                            + String.join(" and ", missing(row))
                            + ".")
                .orElse(""));
  }
}
