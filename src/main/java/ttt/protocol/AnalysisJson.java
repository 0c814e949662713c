package ttt.protocol;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ttt.ai.Value;
import ttt.ai.Verdict;
import ttt.game.Keywords;
import ttt.game.Square;
import ttt.game.TicTacToe;
import ttt.game.UserText;

/** What {@code analyze} prints for a position. */
public final class AnalysisJson {
  private AnalysisJson() {}

  /**
   * One position's object.
   *
   * @param verdict null if the game is over
   * @param squares null unless they were asked for
   */
  public static ObjectNode of(
      TicTacToe game, @Nullable Verdict verdict, @Nullable Map<Square, Value> squares) {
    ObjectNode json =
        Json.object()
            .put("position", game.board().toString())
            .put("winLength", game.rules().winLength())
            .put("toMove", game.isOver() ? null : game.toMove().name())
            .put("result", Json.result(game.result().orElse(null)))
            .put("value", verdict == null ? null : Keywords.of(verdict.value()))
            .put("best", verdict == null ? null : verdict.best().toString());
    if (squares != null) {
      ObjectNode values = json.putObject("squares");
      squares.forEach((square, value) -> values.put(square.toString(), Keywords.of(value)));
    }
    return json;
  }

  public static ObjectNode refusal(String position, String error) {
    return Json.object().put("position", UserText.printable(position)).put("error", error);
  }
}
