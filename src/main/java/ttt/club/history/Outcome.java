package ttt.club.history;

import java.util.Optional;
import ttt.game.Result;
import ttt.game.TicTacToe;

/** Who won a game, and how it ended. */
public record Outcome(Result result, Ending ending) {
  /** The ways in which a game ends. */
  public enum Ending {
    LINE,
    FULL,
    /** Nobody could win any more. */
    DEAD,
    RESIGNED,
    /** The loser left an online game. */
    FORFEIT
  }

  /** The outcome that the board shows, if the game is over. */
  public static Optional<Outcome> of(TicTacToe game) {
    boolean full = game.moves().size() == game.rules().squareCount();
    return game.result()
        .map(
            result ->
                new Outcome(
                    result,
                    result != Result.DRAW ? Ending.LINE : full ? Ending.FULL : Ending.DEAD));
  }
}
