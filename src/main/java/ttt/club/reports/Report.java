package ttt.club.reports;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import ttt.ai.Level;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.Stamp;
import ttt.club.history.FinishedGame;
import ttt.club.history.Outcome;
import ttt.club.roster.Names;
import ttt.club.roster.Roster;
import ttt.club.roster.UnknownPlayerException;
import ttt.game.GivenDate;
import ttt.game.Mark;
import ttt.game.RefusedException;
import ttt.game.Result;
import ttt.game.Rules;

/**
 * What someone says about a game that was played elsewhere.
 *
 * @param date null for now
 * @param mayCount false for a game that did not count where it was played
 */
public record Report(
    String x,
    String o,
    @Nullable GivenDate date,
    Rules rules,
    String moves,
    Outcome outcome,
    boolean mayCount,
    boolean assisted) {
  /** A game of which only the result is known. */
  public static Report of(
      String x, String o, Result result, @Nullable GivenDate date, Rules rules) {
    return new Report(
        x,
        o,
        date,
        rules,
        "",
        new Outcome(result, Outcome.Ending.REPORTED),
        /* mayCount= */ true,
        /* assisted= */ false);
  }

  String name(Mark side) {
    return side == Mark.X ? x : o;
  }

  /** A name that the club does not know is a guest's, if the game is said not to count. */
  Seat seat(Mark side, Roster roster) {
    String name = name(side);
    if (Names.isComputer(name)) {
      return new Seat.Computer(Level.named(name));
    }
    if (!mayCount && roster.named(name).isEmpty()) {
      return new Seat.Guest(Names.cleanStored(name));
    }
    try {
      return Seat.of(roster.require(name));
    } catch (UnknownPlayerException unknown) {
      throw unknown.withHowToAdd();
    }
  }

  /** When the game ended, if that can be so. */
  Instant time(Instant now) {
    if (date == null) {
      return now;
    }
    Instant time = date.instant(now).truncatedTo(ChronoUnit.MILLIS);
    if (time.isAfter(now)) {
      throw new RefusedException(
          date + " is in the future. Give the date when the game was played.");
    }
    if (time.isBefore(Instant.EPOCH)) {
      throw new RefusedException(date + " is before 1970. Check the year.");
    }
    return time;
  }

  FinishedGame toGame(String id, Stamp stamp, Seats seats, String source) {
    return new FinishedGame(
        id,
        stamp,
        seats,
        rules,
        moves,
        mayCount && seats.areBothPlayers(),
        outcome,
        assisted,
        source);
  }
}
