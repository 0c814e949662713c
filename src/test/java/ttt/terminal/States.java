package ttt.terminal;

import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.history.Outcome;
import ttt.game.Games;
import ttt.game.Rules;
import ttt.game.TicTacToe;
import ttt.match.MatchState;
import ttt.match.Scene;
import ttt.match.Stakes;

/** Builds matches of Ann, as X, against Bob. */
public final class States {
  public static final Seats SEATS =
      new Seats(new Seat.Member("a", "Ann"), new Seat.Member("b", "Bob"));
  public static final String X_WINS = "a1 a2 b1 b2 c1";

  private States() {}

  /** A 3×3 match that counts, after these moves. */
  public static MatchState after(String moves) {
    return of(Games.played(3, 3, moves), Stakes.COUNTED);
  }

  public static MatchState empty(int size) {
    return of(new TicTacToe(Rules.of(size, 3)), Stakes.COUNTED);
  }

  public static MatchState of(TicTacToe game, Stakes stakes) {
    return new MatchState("first", SEATS, game, stakes, Outcome.of(game).orElse(null));
  }

  /** The scene at a terminal where both sides are played. */
  public static Scene scene(MatchState state) {
    return new Scene(state, state.isOver() ? Scene.Turn.ENDED : Scene.Turn.HERE, null, null);
  }
}
