package ttt.terminal;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import ttt.match.Background;
import ttt.match.Match;

/**
 * Lines of input for a game, read in a way that need not keep the game from noticing other news.
 */
final class Entries {
  private final Console console;
  private final boolean enabled;
  private @Nullable CompletableFuture<Optional<String>> pending;

  /** Unless enabled, standard input is left untouched, as if it had ended. */
  Entries(Console console, boolean enabled) {
    this.console = console;
    this.enabled = enabled;
  }

  boolean isEnabled() {
    return enabled;
  }

  boolean listensOutOfTurn(Match match) {
    return match.isRemote() && console.isInteractive();
  }

  /** See {@link GameView#read}. */
  Optional<String> read(CompletableFuture<?> change) {
    if (!enabled) {
      return Optional.of(MoveLoop.QUIT);
    }
    console.flush();
    CompletableFuture<Optional<String>> line =
        pending != null
            ? pending
            : CompletableFuture.supplyAsync(console::readLine, Background::run);
    CompletableFuture.anyOf(line, change).exceptionally(failure -> true).join();
    boolean changed = change.isDone();
    pending = changed ? line : null;
    try {
      return changed ? Optional.empty() : Optional.of(line.join().orElse(MoveLoop.QUIT));
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
