package ttt.terminal;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import ttt.ai.Hint;
import ttt.match.Match;
import ttt.match.Scene;

/** How the {@link MoveLoop} shows a match and hears from the people playing it. */
public interface GameView extends AutoCloseable {
  /** Called at the start of each game, and whenever its scene changes. */
  void show(Scene scene);

  /** Says why the last entry was not taken. */
  void refuse(String reason);

  void help();

  void hint(Hint hint);

  /**
   * The next entry, which is {@code quit} at the end of input; empty once {@code change} is done.
   */
  Optional<String> read(CompletableFuture<?> change);

  /** Whether to {@link #read} while it is not the turn of anyone here. */
  boolean listensOutOfTurn(Match match);

  /**
   * Whether the players want another game. Only the full screen asks; elsewhere only a series goes
   * on.
   */
  default boolean wantsRematch(Match match) {
    Scene.Series series = match.scene().series();
    return series != null && series.goesOn();
  }

  @Override
  default void close() {}
}
