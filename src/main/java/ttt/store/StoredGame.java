package ttt.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.Stamp;
import ttt.club.history.FinishedGame;
import ttt.club.history.Outcome;
import ttt.game.DrawRule;
import ttt.game.Keywords;
import ttt.game.Notation;
import ttt.game.Result;
import ttt.game.Rules;
import ttt.game.TicTacToe;
import ttt.game.UserText;

/** A game as the files hold it. The last three are set once it is finished. */
public record StoredGame(
    Side x,
    Side o,
    int size,
    int winLength,
    String draw,
    String moves,
    @Nullable Boolean counted,
    @Nullable String result,
    @Nullable String ending) {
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
    return of(game.seats(), game.rules(), game.moves(), game.counted(), game.outcome());
  }

  static StoredGame of(Seats seats, TicTacToe game) {
    return of(seats, game.rules(), Notation.list(game.moves()), null, null);
  }

  private static StoredGame of(
      Seats seats,
      Rules rules,
      String moves,
      @Nullable Boolean counted,
      @Nullable Outcome outcome) {
    return new StoredGame(
        Side.of(seats.x()),
        Side.of(seats.o()),
        rules.size(),
        rules.winLength(),
        Keywords.of(rules.draw()),
        moves,
        counted,
        outcome == null ? null : Keywords.of(outcome.result()),
        outcome == null ? null : Keywords.of(outcome.ending()));
  }

  Seats toSeats() {
    return new Seats(x.toSeat(), o.toSeat());
  }

  TicTacToe toGame() {
    return Notation.play(new TicTacToe(toRules()), moves);
  }

  public FinishedGame toFinished(String id, Stamp stamp) {
    var outcome =
        new Outcome(
            Keywords.parse(Result.class, result), Keywords.parse(Outcome.Ending.class, ending));
    return new FinishedGame(
        UserText.printable(id),
        stamp,
        toSeats(),
        toRules(),
        moves,
        requireNonNullElse(counted, false),
        outcome);
  }

  private Rules toRules() {
    return new Rules(size, winLength, Keywords.parse(DrawRule.class, draw));
  }
}
