package ttt.club.history;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ttt.game.Result;
import ttt.game.TicTacToe;

/**
 * Who won a game, and how it ended.
 *
 * @param reason why a bot forfeited; it is not stored
 */
public record Outcome(Result result, Ending ending, @Nullable String reason) {
  public Outcome(Result result, Ending ending) {
    this(result, ending, null);
  }

  /** The ways in which a game ends. */
  public enum Ending {
    LINE,
    FULL,
    /** Nobody could win any more. */
    DEAD,
    RESIGNED,
    /** The loser left an online game, or was a bot that gave no move. */
    FORFEIT,
    /** It was played elsewhere, and only its result is known. */
    REPORTED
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
