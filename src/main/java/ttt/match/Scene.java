package ttt.match;

import org.jspecify.annotations.Nullable;

/**
 * A match as the people at one terminal see it.
 *
 * @param link while a seat is empty, the address at which someone can take it
 * @param notice something that they should know, beyond the board
 */
public record Scene(MatchState state, Turn turn, @Nullable String link, @Nullable String notice) {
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
