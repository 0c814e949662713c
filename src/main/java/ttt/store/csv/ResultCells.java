package ttt.store.csv;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import ttt.club.roster.Names;
import ttt.game.RefusedException;
import ttt.game.Result;
import ttt.game.UserText;

/** The ways of writing a result in a sheet. */
final class ResultCells {
  /** Each has more spellings than two players' names can get in the way of. */
  private static final Map<Result, List<String>> SPELLINGS =
      Map.of(
          Result.X, List.of("X", "1-0", "1:0"),
          Result.O, List.of("O", "0-1", "0:1"),
          Result.DRAW, List.of("draw", "1/2-1/2", "½-½", "drawn", "tie", "0.5-0.5", "0,5-0,5"));

  private static final Map<String, Result> BY_KEY = byKey();

  /** Such as Jan-00, 01/01/2000 or 36526 for 1-0. */
  private static final Pattern DATE =
      Pattern.compile(
          "\\d{5}|\\d+([-/.:])\\d+\\1\\d+.*|\\d+[-/. ]+\\p{L}{3,4}\\.?|\\p{L}{3,4}[-/. ]+\\d+");

  private ResultCells() {}

  static Result parse(String cell, String x, String o) {
    Set<Result> readings = readings(cell, x, o);
    if (readings.size() == 1) {
      return readings.iterator().next();
    }
    String quoted = UserText.quote(cell);
    if (readings.size() > 1) {
      throw new RefusedException(
          quoted + " is ambiguous, since a player has that name. Write 1-0, 0-1 or 1/2-1/2.");
    }
    throw new RefusedException(
        DATE.matcher(cell).matches()
            ? quoted
                + " looks like a result that the spreadsheet turned into a date. Write X, O or draw."
            : quoted
                + " is not a result. Write X, O, draw, "
                + UserText.quote(x)
                + " or "
                + UserText.quote(o)
                + ", or nothing if it was not played.");
  }

  /** The first spelling that no player's name makes ambiguous. */
  static String format(Result result, String x, String o) {
    return requireNonNull(SPELLINGS.get(result)).stream()
        .filter(cell -> readings(cell, x, o).size() == 1)
        .findFirst()
        .orElseThrow();
  }

  private static Set<Result> readings(String cell, String x, String o) {
    Set<Result> readings = EnumSet.noneOf(Result.class);
    String name = Names.key(cell);
    Result spelled = BY_KEY.get(key(cell));
    if (spelled != null) {
      readings.add(spelled);
    }
    if (name.equals(Names.key(x))) {
      readings.add(Result.X);
    }
    if (name.equals(Names.key(o))) {
      readings.add(Result.O);
    }
    return readings;
  }

  /** An apostrophe is how people keep a spreadsheet from making 1-0 a date. */
  private static String key(String cell) {
    return Names.key(cell.replace("½", "1/2")).replace(" ", "").replace("'", "");
  }

  private static Map<String, Result> byKey() {
    Map<String, Result> byKey = new HashMap<>();
    SPELLINGS.forEach((result, cells) -> cells.forEach(cell -> byKey.put(key(cell), result)));
    return byKey;
  }
}
