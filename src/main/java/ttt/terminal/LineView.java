package ttt.terminal;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import ttt.game.Square;
import ttt.match.Match;
import ttt.match.MatchState;
import ttt.match.Scene;

/** The game as lines of text, for pipes and screen readers. */
public final class LineView implements GameView {
  private final Console console;
  private final Entries entries;
  private @Nullable Scene shown;
  private boolean toldDead;

  /** Unless {@code readsInput}, standard input is left untouched. */
  public LineView(Console console, boolean readsInput) {
    this.console = console;
    this.entries = new Entries(console, readsInput);
  }

  @Override
  public void show(Scene scene) {
    Scene before = shown;
    shown = scene;
    MatchState state = scene.state();
    if (scene.turn() == Scene.Turn.WAITING) {
      if (before == null) {
        console.print(Commentary.waiting(scene));
      }
    } else if (before == null || before.turn() == Scene.Turn.WAITING) {
      console.print(Commentary.pairing(state.seats()));
      Commentary.opening(state).forEach(console::print);
      printBoard(state);
    } else if (before.state().game().moves().size() != state.game().moves().size()) {
      printBoard(state);
    }
    if (scene.notice() != null && (before == null || !scene.notice().equals(before.notice()))) {
      console.tell(scene.notice());
    }
    if (scene.turn() == Scene.Turn.ENDED) {
      console.print(Commentary.ending(state));
      if (state.isOver()) {
        console.print(Commentary.result(state));
      }
    } else if (scene.turn() == Scene.Turn.HERE && !toldDead && state.game().isDead()) {
      toldDead = true;
      console.tell(Commentary.DEAD);
    }
    console.flush();
  }

  @Override
  public void refuse(String reason) {
    console.tell(reason);
  }

  @Override
  public void help() {
    console.tell(Commentary.HELP);
  }

  @Override
  public void hint(Square square) {
    console.tell("Hint: try " + square + ".");
  }

  @Override
  public Optional<String> read(CompletableFuture<?> change) {
    if (entries.isEnabled() && shown != null && shown.turn() == Scene.Turn.HERE) {
      console.prompt(
          Commentary.named(shown.state().seats(), shown.state().game().toMove())
              + ", your move (or help): ");
    }
    return entries.read(change);
  }

  @Override
  public boolean listensOutOfTurn(Match match) {
    return entries.listensOutOfTurn(match);
  }

  private void printBoard(MatchState state) {
    console.print("");
    Commentary.lastMove(state.seats(), state.game()).ifPresent(console::print);
    console.print(
        BoardDrawing.whole(state.game().rules().size(), Scale.PLAIN)
            .draw(Cell.of(state.game(), null)));
    console.print("");
  }
}
