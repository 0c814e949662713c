package ttt.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ttt.ai.solver.Value;
import ttt.ai.solver.Verdict;
import ttt.game.Keywords;
import ttt.game.Square;
import ttt.game.TicTacToe;
import ttt.game.UserText;

/** What {@code analyze} prints for a position. */
public record AnalysisObject(
    String position,
    int winLength,
    @Nullable String toMove,
    @Nullable String result,
    @Nullable String value,
    @Nullable String best,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Map<String, String> squares) {
  /** What is printed instead for a position that cannot be read. */
  public record Unreadable(String position, String error) {
    public Unreadable {
      position = UserText.printable(position);
    }
  }

  /**
   * One position's object.
   *
   * @param verdict null if the game is over
   * @param squares null unless they were asked for
   */
  public static AnalysisObject of(
      TicTacToe game, @Nullable Verdict verdict, @Nullable Map<Square, Value> squares) {
    return new AnalysisObject(
        game.board().toString(),
        game.rules().winLength(),
        game.isOver() ? null : game.toMove().name(),
        game.result().map(GameObject::word).orElse(null),
        verdict == null ? null : Keywords.of(verdict.value()),
        verdict == null ? null : verdict.best().toString(),
        squares == null ? null : words(squares));
  }

  private static Map<String, String> words(Map<Square, Value> squares) {
    Map<String, String> words = new LinkedHashMap<>();
    squares.forEach((square, value) -> words.put(square.toString(), Keywords.of(value)));
    return words;
  }
}
