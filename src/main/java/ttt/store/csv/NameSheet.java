package ttt.store.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ttt.club.reports.CellException;
import ttt.club.roster.Names;
import ttt.club.roster.Roster;
import ttt.game.RefusedException;
import ttt.game.UserText;

/**
 * The names in a class list.
 *
 * @param doubts about rows that were taken for names, but may be a heading or a footer
 */
public record NameSheet(List<Entry> entries, List<String> doubts) {
  /** A name as it would be stored, and its place. */
  public record Entry(int line, String column, String name) {}

  /**
   * Reads the names.
   *
   * @param heading null for a name column, first name and surname joined, or the only column
   */
  public static NameSheet read(String text, @Nullable String heading) {
    if (heading != null) {
      return under(text, List.of(heading))
          .orElseThrow(() -> noColumn("has no column " + UserText.quote(heading), text));
    }
    return under(text, Headings.NAME)
        .or(() -> joined(text))
        .or(() -> under(text, Headings.PEOPLE))
        .or(() -> onlyColumn(text))
        .orElseThrow(() -> noColumn("has no column \"name\"", text));
  }

  private static Optional<NameSheet> under(String text, List<String> headings) {
    return Sheet.find(text, row -> row.has(headings))
        .map(sheet -> of(sheet, sheet.column(headings), Row.NO_COLUMN));
  }

  private static Optional<NameSheet> joined(String text) {
    return Sheet.find(text, row -> row.has(Headings.FIRST_NAME) && row.has(Headings.SURNAME))
        .map(sheet -> of(sheet, sheet.column(Headings.FIRST_NAME), sheet.column(Headings.SURNAME)));
  }

  private static NameSheet of(Sheet sheet, int first, int second) {
    List<Entry> entries = new ArrayList<>();
    List<String> doubts = new ArrayList<>();
    sheet.forEachRow(
        row -> {
          String name = (row.cell(first) + " " + row.cell(second)).strip();
          add(entries, row, sheet.header().cell(first), name);
          if (second != Row.NO_COLUMN && row.cell(first).isEmpty() != row.cell(second).isEmpty()) {
            doubts.add(doubt(row, name, "it has only one of first name and surname"));
          }
        });
    return new NameSheet(entries, doubts);
  }

  private static Optional<NameSheet> onlyColumn(String text) {
    if (Sheet.find(text, row -> row.hasTextFrom(1)).isPresent()) {
      return Optional.empty();
    }
    return Sheet.find(text, row -> Headings.isForNames(row.cell(0)))
        .map(sheet -> of(sheet, 0, Row.NO_COLUMN))
        .or(() -> Sheet.find(text, row -> true).map(NameSheet::withoutHeading));
  }

  private static NameSheet withoutHeading(Sheet sheet) {
    List<Entry> entries = new ArrayList<>();
    add(entries, sheet.header(), "1", sheet.header().cell(0));
    sheet.forEachRow(row -> add(entries, row, "1", row.cell(0)));
    return new NameSheet(
        entries, List.of(doubt(sheet.header(), sheet.header().cell(0), "it may be a heading")));
  }

  private static String doubt(Row row, String name, String why) {
    return "Line "
        + row.line()
        + ": "
        + UserText.quote(name)
        + " was read as a player, though "
        + why
        + ".";
  }

  private static void add(List<Entry> entries, Row row, String column, String name) {
    if (!name.isEmpty()) {
      Roster.checkRoomFor(entries.size() + 1);
      entries.add(
          new Entry(
              row.line(),
              column,
              CellException.naming(row.line(), column, () -> Names.clean(name))));
    }
  }

  private static RefusedException noColumn(String problem, String text) {
    return new RefusedException(
        Sheet.find(text, row -> row.hasTextFrom(1))
            .or(() -> Sheet.find(text, row -> true))
            .map(
                sheet ->
                    "The sheet "
                        + problem
                        + ". Line "
                        + sheet.header().line()
                        + " has "
                        + UserText.quote(String.join(", ", sheet.header().cells()))
                        + ".\nSay which heading stands over the names with: --column HEADING")
            .orElse("The sheet has no rows that can be read."));
  }
}
