package ttt.cli.commands.players;

import java.util.List;
import ttt.club.roster.Names;
import ttt.game.RefusedException;
import ttt.game.UserText;
import ttt.store.csv.Headings;

/** Refuses a spreadsheet, or the name of a file, where players' names are wanted. */
final class Sheets {
  private static final String CURE =
      "Read a spreadsheet, saved as CSV, with: ttt add-player --csv FILE\n"
          + "Read one name a line with: ttt add-player - < FILE";

  private static final List<String> EXTENSIONS =
      List.of(".csv", ".tsv", ".txt", ".xls", ".xlsx", ".ods", ".numbers");

  private Sheets() {}

  static void refuseFileName(String name) {
    String key = Names.key(name);
    for (String extension : EXTENSIONS) {
      if (key.endsWith(extension)) {
        throw refusal(UserText.quote(name) + " looks like a file, not a name");
      }
    }
  }

  /** Takes the lines that are not blank. One odd name among others does not make a sheet. */
  static void refuseSheet(List<String> lines) {
    if (lines.size() > 1 && isHeading(lines.get(0))) {
      throw refusal(UserText.quote(lines.get(0)) + " looks like the heading of a spreadsheet");
    }
    List<String> rows = lines.stream().filter(Sheets::isRow).toList();
    if (rows.size() > 1 && 2 * rows.size() > lines.size()) {
      throw refusal(UserText.quote(rows.get(0)) + " looks like a row of a spreadsheet");
    }
  }

  private static boolean isHeading(String line) {
    for (String cell : Names.key(line).split("[,;\t]", -1)) {
      if (Headings.isForNames(cell)) {
        return true;
      }
    }
    return false;
  }

  /** A single comma with a space after it is how people write "Smith, John". */
  private static boolean isRow(String line) {
    int comma = line.indexOf(',');
    return line.contains("\t")
        || line.contains(";")
        || (line.startsWith("\"") && line.endsWith("\""))
        || (comma >= 0 && (comma != line.lastIndexOf(',') || !line.startsWith(", ", comma)));
  }

  private static RefusedException refusal(String cause) {
    return new RefusedException(cause + ", so nobody was added.\n" + CURE);
  }
}
