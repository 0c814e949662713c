package ttt.ai.engine;

import java.util.List;
import ttt.ai.solver.Value;
import ttt.game.Square;

/**
 * A move and what the engine expects to follow it.
 *
 * @param value for the side that makes the move; unknown unless it is proved
 * @param score above 0 if that side is thought to stand better
 */
public record Line(Value value, int score, List<Square> moves) {
  public Square move() {
    return moves.get(0);
  }

  /** Whether the engine has found a win, even if it has not tried every far-off defence. */
  public boolean seesAWin() {
    return score > 0 && Search.isDecisive(score);
  }

  /** The points that the mover can expect, from 0 to 1. It is a guess. */
  public double expectation() {
    return 1 / (1 + Math.exp(-(double) score / Evaluator.SCORE_UNIT));
  }
}
