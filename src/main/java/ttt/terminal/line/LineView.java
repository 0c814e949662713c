package ttt.terminal.line;

import org.jspecify.annotations.Nullable;
import ttt.ai.Hint;
import ttt.match.MatchState;
import ttt.match.Scene;
import ttt.terminal.BoardDrawing;
import ttt.terminal.Cell;
import ttt.terminal.Commentary;
import ttt.terminal.Console;
import ttt.terminal.Scale;

/** The game as lines of text, for pipes and screen readers. */
public final class LineView extends StreamView {
  private boolean toldDead;

  public LineView(Console console, boolean readsInput) {
    super(console, readsInput);
  }

  @Override
  void showChange(@Nullable Scene before, Scene scene) {
    MatchState state = scene.state();
    if (scene.turn() == Scene.Turn.WAITING) {
      if (before == null) {
        console.print(Commentary.waiting(scene));
      }
    } else if (before == null || before.turn() == Scene.Turn.WAITING) {
      toldDead = false;
      printSeries(scene);
      console.print(Commentary.pairing(state.seats()));
      Commentary.opening(state).forEach(console::print);
      printBoard(state);
    } else if (before.state().game().moves().size() != state.game().moves().size()) {
      printBoard(state);
    }
    tellNotice(before, scene);
    if (scene.turn() == Scene.Turn.ENDED) {
      console.print(Commentary.ending(state));
      Commentary.firstWin(scene).ifPresent(console::print);
      if (state.isOver()) {
        console.print(Commentary.result(state));
        printSeries(scene);
      }
    } else if (scene.turn() == Scene.Turn.HERE && !toldDead && state.game().isDead()) {
      toldDead = true;
      console.tell(Commentary.DEAD);
    }
  }

  @Override
  void prompt() {
    if (shown().turn() == Scene.Turn.HERE) {
      MatchState state = shown().state();
      console.prompt(
          Commentary.named(state.seats(), state.game().toMove()) + ", your move (or help): ");
    }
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
  public void hint(Hint hint) {
    console.tell(Commentary.hint(hint));
  }

  private void printSeries(Scene scene) {
    if (scene.series() != null) {
      console.print(Commentary.series(scene.series()));
    }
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
