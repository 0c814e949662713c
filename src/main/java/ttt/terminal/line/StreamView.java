package ttt.terminal.line;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import ttt.match.Background;
import ttt.match.Futures;
import ttt.match.Match;
import ttt.match.Scene;
import ttt.terminal.Console;
import ttt.terminal.GameView;
import ttt.terminal.MoveLoop;

/** A view that writes and reads lines. Waiting for input does not block updates from the match. */
abstract class StreamView implements GameView {
  final Console console;
  private final boolean readsInput;
  private @Nullable Scene shown;
  private @Nullable CompletableFuture<Optional<String>> pending;

  /** Unless {@code readsInput}, standard input is left untouched, as if it had ended. */
  StreamView(Console console, boolean readsInput) {
    this.console = console;
    this.readsInput = readsInput;
  }

  /** Writes what is new in a scene; {@code before} is null for the first. */
  abstract void showChange(@Nullable Scene before, Scene scene);

  /** Called before each entry is read. */
  void prompt() {}

  @Override
  public final void show(Scene scene) {
    Scene before = shown != null && shown.state().id().equals(scene.state().id()) ? shown : null;
    shown = scene;
    showChange(before, scene);
    console.flush();
  }

  /** Prints a notice once, even if several scenes in a row carry it. */
  final void tellNotice(@Nullable Scene before, Scene scene) {
    if (scene.notice() != null && (before == null || !scene.notice().equals(before.notice()))) {
      console.tell(scene.notice());
    }
  }

  @Override
  public final Optional<String> read(CompletableFuture<?> change) {
    if (!readsInput) {
      return Optional.of(MoveLoop.QUIT);
    }
    prompt();
    console.flush();
    CompletableFuture<Optional<String>> line =
        pending != null
            ? pending
            : CompletableFuture.supplyAsync(console::readLine, Background::run);
    CompletableFuture.anyOf(line, change).exceptionally(failure -> true).join();
    boolean changed = change.isDone();
    pending = changed ? line : null;
    return changed ? Optional.empty() : Optional.of(Futures.join(line).orElse(MoveLoop.QUIT));
  }

  @Override
  public final boolean listensOutOfTurn(Match match) {
    return match.isRemote() && console.isInteractive();
  }

  final Scene shown() {
    return requireNonNull(shown);
  }
}
