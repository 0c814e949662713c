package ttt.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.Stamp;
import ttt.club.history.FinishedGame;
import ttt.club.history.Outcome;
import ttt.club.history.SavedGame;
import ttt.game.DrawRule;
import ttt.game.Keywords;
import ttt.game.Notation;
import ttt.game.Result;
import ttt.game.Rules;
import ttt.game.TicTacToe;
import ttt.game.UserText;

/** A game as the files hold it. For the keys that may be missing, see {@link FinishedGame}. */
public record StoredGame(
    Side x,
    Side o,
    int size,
    int winLength,
    String draw,
    String moves,
    @Nullable Boolean counted,
    @Nullable String result,
    @Nullable String ending,
    @Nullable Boolean assisted,
    @Nullable String source) {
  public StoredGame {
    requireNonNull(x, "x is missing");
    requireNonNull(o, "o is missing");
    requireNonNull(moves, "moves is missing");
  }

  /** A seat, with its name at the time. */
  public record Side(@Nullable String id, String name) {
    public Side {
      requireNonNull(name, "name is missing");
    }

    static Side of(Seat seat) {
      return new Side(seat.playerId(), seat.name());
    }

    Seat toSeat() {
      return Seat.parse(UserText.printable(name), id);
    }
  }

  public static StoredGame of(FinishedGame game) {
    return of(
        game.seats(),
        game.rules(),
        game.moves(),
        game.counted(),
        game.outcome(),
        game.assisted(),
        game.source());
  }

  static StoredGame of(SavedGame saved) {
    return of(
        saved.seats(),
        saved.game().rules(),
        Notation.list(saved.game().moves()),
        null,
        saved.outcome(),
        saved.assisted(),
        null);
  }

  private static StoredGame of(
      Seats seats,
      Rules rules,
      String moves,
      @Nullable Boolean counted,
      @Nullable Outcome outcome,
      boolean assisted,
      @Nullable String source) {
    return new StoredGame(
        Side.of(seats.x()),
        Side.of(seats.o()),
        rules.size(),
        rules.winLength(),
        Keywords.of(rules.draw()),
        moves,
        counted,
        outcome == null ? null : Keywords.of(outcome.result()),
        outcome == null ? null : Keywords.of(outcome.ending()),
        assisted ? true : null,
        source);
  }

  SavedGame toSaved(String id, boolean practice, long begunAfter) {
    return new SavedGame(
        id,
        toSeats(),
        Notation.play(new TicTacToe(toRules()), moves),
        practice,
        begunAfter,
        result == null ? null : toOutcome(),
        requireNonNullElse(assisted, false));
  }

  private Outcome toOutcome() {
    return new Outcome(
        Keywords.parse(Result.class, result), Keywords.parse(Outcome.Ending.class, ending));
  }

  private Seats toSeats() {
    return new Seats(x.toSeat(), o.toSeat());
  }

  public FinishedGame toFinished(String id, Stamp stamp) {

    return new FinishedGame(
        UserText.printable(id),
        stamp,
        toSeats(),
        toRules(),
        moves,
        requireNonNullElse(counted, false),
        toOutcome(),
        requireNonNullElse(assisted, false),
        source);
  }

  private Rules toRules() {
    return new Rules(size, winLength, Keywords.parse(DrawRule.class, draw));
  }
}
