package ttt.match;

import org.jspecify.annotations.Nullable;
import ttt.club.Score;
import ttt.club.history.FirstWin;

/**
 * A match as the people at one terminal see it.
 *
 * @param link while a seat is empty, the address at which someone can take it
 * @param notice something that they should know, beyond the board
 * @param series null for a game on its own
 * @param firstWin null unless the game has ended in one
 */
public record Scene(
    MatchState state,
    Turn turn,
    @Nullable String link,
    @Nullable String notice,
    @Nullable Series series,
    @Nullable FirstWin firstWin) {
  public Scene(MatchState state, Turn turn, @Nullable String link, @Nullable String notice) {
    this(state, turn, link, notice, null, null);
  }

  public Scene in(Series standing) {
    return new Scene(state, turn, link, notice, standing, firstWin);
  }

  /**
   * How a series stands.
   *
   * @param score the first player's
   * @param goesOn whether these or other players have a game to come
   */
  public record Series(
      int game, int games, String first, String second, Score score, boolean goesOn) {}

  /** Who is to act. */
  public enum Turn {
    /** A person at this terminal. */
    HERE,
    /** The computer, or a person somewhere else. */
    ELSEWHERE,
    /** One of two others, whom this terminal watches. */
    WATCHED,
    /** Nobody: the game has yet to begin. */
    WAITING,
    /** Nobody: the game is over, or was called off. */
    ENDED
  }
}
