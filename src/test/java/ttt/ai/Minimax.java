package ttt.ai;

import java.util.HashMap;
import java.util.Map;
import ttt.ai.solver.Value;
import ttt.game.Square;
import ttt.game.TicTacToe;

/** The plainest search there is, to hold the solver to. */
final class Minimax {
  private static final int WIN_NOW = 100;

  private final Map<String, Integer> known = new HashMap<>();

  /** For the side that makes the move: positive wins, and further from zero ends sooner. */
  int score(TicTacToe game, Square move) {
    TicTacToe next = game.play(move);
    if (next.isOver()) {
      return next.winningLine().isEmpty() ? 0 : WIN_NOW;
    }
    int reply = score(next);
    return Integer.signum(reply) - reply;
  }

  int score(TicTacToe game) {
    Integer score = known.get(game.toString());
    if (score == null) {
      score = game.legalMoves().stream().mapToInt(move -> score(game, move)).max().orElseThrow();
      known.put(game.toString(), score);
    }
    return score;
  }

  static Value value(int score) {
    return score > 0 ? Value.WIN : score < 0 ? Value.LOSS : Value.DRAW;
  }
}
