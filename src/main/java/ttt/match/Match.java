package ttt.match;

import java.util.concurrent.CompletableFuture;
import ttt.game.Square;

/**
 * A game in progress, here or on a server. Actions throw {@link RefusedException} with the reason.
 */
public interface Match {
  /** The same object until something changes. */
  Scene scene();

  /** Completes when someone other than the people here has acted; then call {@link #catchUp}. */
  CompletableFuture<?> nextChange();

  void catchUp();

  void play(Square square);

  void undo();

  /** Notes that a hint was given. Only a game kept at this terminal remembers it. */
  default void noteHint() {}

  void resign();

  /** Ends a game that nobody can win. */
  void draw();

  /** Takes the win from an opponent who has left. */
  void claim();

  /** Whether the opponent is at another terminal, and may keep the people here waiting long. */
  boolean isRemote();

  /** Whether the people here played, and so could play again. */
  boolean offersRematch();

  /** A new game between the same two, with the sides swapped. */
  Match rematch();
}
