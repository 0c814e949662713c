package ttt.terminal;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import ttt.club.history.FinishedGame;
import ttt.club.history.Outcome;
import ttt.game.Mark;
import ttt.game.Result;
import ttt.game.Rules;

/** A finished game in one line. If room is short the board is left out, and then names are cut. */
public final class GameSummary {
  private GameSummary() {}

  public static String of(FinishedGame game) {
    return of(game, Console.USUAL_COLUMNS);
  }

  public static String of(FinishedGame game, int columns) {
    Mark side = game.outcome().result().winner().orElse(Mark.X);
    String first = game.seats().of(side).name();
    String second = game.seats().of(side.opponent()).name();
    String start = game.id() + "  " + time(game) + "  ";
    String middle =
        " (" + side + (game.outcome().result() == Result.DRAW ? ") drew with " : ") beat ");
    String end = " (" + side.opponent() + ")";
    String place = place(game);
    // Nobody expects a game with a guest or the computer to count.
    String note = game.counted() || !game.seats().areBothPlayers() ? "" : " (not counted)";

    int room = columns - start.length() - middle.length() - end.length() - note.length();
    int firstWidth = TextWidth.of(first);
    int secondWidth = TextWidth.of(second);
    return start
        + TextWidth.cut(first, Math.max(room / 2, room - secondWidth))
        + middle
        + TextWidth.cut(second, Math.max(room - room / 2, room - firstWidth))
        + end
        + (firstWidth + secondWidth + place.length() <= room ? place : "")
        + note;
  }

  private static String time(FinishedGame game) {
    LocalDateTime time = LocalDateTime.ofInstant(game.at(), ZoneId.systemDefault());
    return time.toLocalDate()
        + " "
        + (isReported(game) ? "     " : time.toLocalTime().truncatedTo(ChronoUnit.MINUTES));
  }

  private static String place(FinishedGame game) {
    Rules rules = game.rules();
    return isReported(game)
        ? ", recorded"
        : " on "
            + rules.dimensions()
            + (rules.winLength() < rules.size() ? ", " + rules.winLength() + " in a row" : "");
  }

  /** Then its time of day and its board are not known. */
  private static boolean isReported(FinishedGame game) {
    return game.outcome().ending() == Outcome.Ending.REPORTED;
  }
}
