package ttt.terminal.line;

import org.jspecify.annotations.Nullable;
import ttt.ai.Hint;
import ttt.match.Scene;
import ttt.protocol.GameObject;
import ttt.protocol.Json;
import ttt.terminal.Commentary;
import ttt.terminal.Console;

/** The game for a bot: one object each time a move is due, and one at the end. */
public final class JsonView extends StreamView {
  public JsonView(Console console, boolean readsInput) {
    super(console, readsInput);
  }

  @Override
  void showChange(@Nullable Scene before, Scene scene) {
    tellNotice(before, scene);
    boolean isNews =
        before == null
            || before.turn() != scene.turn()
            || before.state().game().moves().size() != scene.state().game().moves().size();
    if (isNews && scene.turn() != Scene.Turn.ELSEWHERE) {
      print(game());
    }
  }

  @Override
  public void refuse(String reason) {
    print(game().error(reason));
  }

  /** Every entry is answered by an object, so that a bot never waits in vain. */
  @Override
  public void help() {
    console.tell(Commentary.HELP);
    print(game());
  }

  @Override
  public void hint(Hint hint) {
    print(game().hint(hint));
  }

  private GameObject.Builder game() {
    Scene scene = shown();
    return new GameObject.Builder(scene.state())
        .playing(scene.turn() != Scene.Turn.WAITING && scene.turn() != Scene.Turn.ENDED)
        .link(scene.link());
  }

  private void print(GameObject.Builder game) {
    console.print(Json.write(game.build()));
    console.flush();
  }
}
