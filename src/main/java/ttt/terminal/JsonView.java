package ttt.terminal;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import ttt.game.Square;
import ttt.json.GameJson;
import ttt.match.Match;
import ttt.match.Scene;

/** The game for a bot: one object each time a move is due, and one at the end. */
public final class JsonView implements GameView {
  private final Console console;
  private final Entries entries;
  private @Nullable Scene shown;

  /** Unless {@code readsInput}, standard input is left untouched. */
  public JsonView(Console console, boolean readsInput) {
    this.console = console;
    this.entries = new Entries(console, readsInput);
  }

  @Override
  public void show(Scene scene) {
    Scene before = shown;
    shown = scene;
    if (scene.notice() != null && (before == null || !scene.notice().equals(before.notice()))) {
      console.tell(scene.notice());
    }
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
    print(game().put("error", reason));
  }

  /** Every entry is answered by an object, so that a bot never waits in vain. */
  @Override
  public void help() {
    console.tell(Commentary.HELP);
    print(game());
  }

  @Override
  public void hint(Square square) {
    print(game().put("hint", square.toString()));
  }

  @Override
  public Optional<String> read(CompletableFuture<?> change) {
    return entries.read(change);
  }

  @Override
  public boolean listensOutOfTurn(Match match) {
    return entries.listensOutOfTurn(match);
  }

  private ObjectNode game() {
    Scene scene = requireNonNull(shown);
    ObjectNode json = GameJson.of(scene.state());
    if (scene.turn() == Scene.Turn.WAITING || scene.turn() == Scene.Turn.ENDED) {
      json.putNull("toMove");
    }

    return scene.link() == null ? json : json.put("link", scene.link());
  }

  private void print(ObjectNode json) {
    console.print(json.toString());
    console.flush();
  }
}
