package ttt.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ttt.ai.Analysis;
import ttt.ai.solver.Value;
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
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<String> pv,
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
   * @param analysis null if the game is over
   */
  public static AnalysisObject of(
      TicTacToe game, @Nullable Analysis analysis, boolean withSquares) {
    Map<Square, Value> squares = analysis == null ? Map.of() : analysis.squares();
    return new AnalysisObject(
        game.board().toString(),
        game.rules().winLength(),
        game.isOver() ? null : game.toMove().name(),
        game.result().map(GameObject::word).orElse(null),
        analysis == null ? null : Keywords.of(analysis.verdict().value()),
        analysis == null ? null : analysis.verdict().best().toString(),
        analysis == null || analysis.pv().isEmpty() ? null : GameObject.names(analysis.pv()),
        withSquares ? words(squares) : null);
  }

  private static Map<String, String> words(Map<Square, Value> squares) {
    Map<String, String> words = new LinkedHashMap<>();
    squares.forEach((square, value) -> words.put(square.toString(), Keywords.of(value)));
    return words;
  }
}
