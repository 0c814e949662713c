package ttt.bot;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import ttt.game.RefusedException;
import ttt.game.Square;
import ttt.game.TicTacToe;
import ttt.game.UserText;
import ttt.match.ForfeitException;
import ttt.match.MatchState;

/** What is said to one run of a bot, in its protocol. */
interface Conversation {
  /** Asks for a move. Fails with a {@link ForfeitException}. */
  CompletableFuture<Square> ask(MatchState state, Duration time);

  /** The game is over. */
  void finish(MatchState end);

  /**
   * Whether another game can be played with no risk of a stray answer. It may wait a moment to see.
   */
  boolean canGoOn();

  /** What is said before its input is closed. */
  String farewell();

  /** The square that an answer names, if it can be played. */
  static Square legal(String answer, TicTacToe game, Function<String, Square> reader) {
    try {
      Square square = reader.apply(answer);
      game.checkLegal(square);
      return square;
    } catch (RefusedException e) {
      throw new ForfeitException("It answered " + UserText.quote(answer) + ". " + e.getMessage());
    }
  }
}
