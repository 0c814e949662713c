package ttt.store.csv;

import static java.util.Objects.requireNonNullElse;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ttt.club.history.Outcome;
import ttt.club.history.Outcome.Ending;
import ttt.club.reports.CellException;
import ttt.club.reports.Report;
import ttt.club.reports.ReportRow;
import ttt.club.roster.Settings;
import ttt.game.DrawRule;
import ttt.game.Keywords;
import ttt.game.Notation;
import ttt.game.RefusedException;
import ttt.game.Result;
import ttt.game.Rules;
import ttt.game.TicTacToe;
import ttt.game.UserText;

/** Reads a row of a sheet as a game, and refuses one that contradicts itself. */
final class GameRowReader {
  static final int MAX_ID_LENGTH = 64;

  private final Map<GameColumn, Integer> columns = new EnumMap<>(GameColumn.class);
  private final Settings settings;
  private final DateColumn dates;

  GameRowReader(Sheet sheet, Settings settings) {
    for (GameColumn column : GameColumn.values()) {
      columns.put(column, sheet.column(List.of(column.heading())));
    }
    // The club's limit is for games that are yet to be played.
    this.settings = settings.withMaxSize(Rules.MAX_SIZE);
    dates = new DateColumn(sheet, index(GameColumn.DATE));
  }

  /** Empty if the row has no result. */
  Optional<ReportRow> read(Row row) {
    if (row.cell(index(GameColumn.RESULT)).isEmpty()) {
      return Optional.empty();
    }
    String x = read(row, GameColumn.X, GameRowReader::name);
    String o = read(row, GameColumn.O, GameRowReader::name);
    Result result = read(row, GameColumn.RESULT, cell -> ResultCells.parse(cell, x, o));
    Ending ending = optional(row, GameColumn.ENDING, cell -> Keywords.parse(Ending.class, cell));
    var start = new TicTacToe(rules(row));
    TicTacToe game =
        requireNonNullElse(
            optional(row, GameColumn.MOVES, cell -> Notation.play(start, cell)), start);
    var report =
        new Report(
            x,
            o,
            optional(row, GameColumn.DATE, dates::parse),
            game.rules(),
            Notation.list(game.moves()),
            read(row, GameColumn.MOVES, cell -> outcome(game, result, ending)),
            requireNonNullElse(optional(row, GameColumn.COUNTED, GameRowReader::flag), true),
            requireNonNullElse(optional(row, GameColumn.ASSISTED, GameRowReader::flag), false));
    return Optional.of(
        new ReportRow(row.line(), read(row, GameColumn.ID, GameRowReader::id), report));
  }

  private Rules rules(Row row) {
    Integer size =
        optional(row, GameColumn.SIZE, cell -> Rules.checkSize("The board size", number(cell)));
    DrawRule draw =
        optional(row, GameColumn.DRAW_RULE, cell -> Keywords.parse(DrawRule.class, cell));
    return read(
        row,
        GameColumn.WIN_LENGTH,
        cell -> settings.rules(size, cell.isEmpty() ? null : number(cell), draw));
  }

  private static Outcome outcome(TicTacToe game, Result result, @Nullable Ending ending) {
    Outcome shown = Outcome.of(game).orElse(null);
    if (shown != null && shown.result() != result) {
      throw new RefusedException(
          "The moves end in "
              + describe(shown.result())
              + ", but the result is "
              + describe(result)
              + ".");
    }
    if (shown != null) {
      return shown;
    }
    if (result != Result.DRAW && (ending == Ending.RESIGNED || ending == Ending.FORFEIT)) {
      return new Outcome(result, ending);
    }
    if (game.moves().isEmpty()) {
      return new Outcome(result, Ending.REPORTED);
    }
    if (result == Result.DRAW && game.isDead()) {
      return new Outcome(result, Ending.DEAD);
    }
    throw new RefusedException(
        "The moves do not end the game in "
            + describe(result)
            + ". Complete them or leave them out, or write resigned in a column \"ending\".");
  }

  private static String describe(Result result) {
    return result == Result.DRAW ? "a draw" : "a win for " + result;
  }

  private static String name(String cell) {
    if (cell.isEmpty()) {
      throw new RefusedException("The row has a result, but this name is missing.");
    }
    return cell;
  }

  private static String id(String cell) {
    if (cell.length() > MAX_ID_LENGTH) {
      throw new RefusedException("An id has at most " + MAX_ID_LENGTH + " characters.");
    }
    return UserText.fold(cell);
  }

  private static int number(String cell) {
    try {
      return Integer.parseInt(cell);
    } catch (NumberFormatException e) {
      throw new RefusedException(UserText.quote(cell) + " is not a whole number, such as 3.");
    }
  }

  private static boolean flag(String cell) {
    return switch (UserText.fold(cell)) {
      case "true", "yes", "y", "1" -> true;
      case "false", "no", "n", "0" -> false;
      default -> throw new RefusedException(UserText.quote(cell) + " is not true or false.");
    };
  }

  /** Null for an empty cell. */
  private <T> @Nullable T optional(Row row, GameColumn column, Function<String, T> parser) {
    return row.cell(index(column)).isEmpty() ? null : read(row, column, parser);
  }

  private <T> T read(Row row, GameColumn column, Function<String, T> parser) {
    return CellException.naming(
        row.line(), column.heading(), () -> parser.apply(row.cell(index(column))));
  }

  private int index(GameColumn column) {
    return columns.getOrDefault(column, Row.NO_COLUMN);
  }
}
